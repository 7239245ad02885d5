import { useState } from "react";
import { readTheme, saveTheme } from "@/lib/client/theme";
import { SHORTCUTS } from "../shell/shortcuts";
import { Segmented } from "../ui/segmented";
import { InstructionsField } from "./instructions-field";
import { Section, type SectionProps } from "./section";

const THEMES = [
  { value: "system", label: "System" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
] as const;

export function GeneralSettings({ preferences, session }: SectionProps) {
  const [theme, setTheme] = useState(readTheme);

  const modifier = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";
  const shortcuts = [
    ...SHORTCUTS.map(({ label, key, shift }) => ({ label, keys: shift ? [modifier, "Shift", key] : [modifier, key] })),
    { label: "New line in a message", keys: ["Shift", "Enter"] },
    { label: "Stop the answer", keys: ["Esc"] },
  ];

  return (
    <>
      <Section title="Theme">
        <Segmented
          label="Theme"
          options={THEMES}
          value={theme}
          onChange={(chosen) => {
            setTheme(chosen);
            saveTheme(chosen);
          }}
        />
      </Section>
      <InstructionsField preferences={preferences} />
      <Section title="Keyboard shortcuts">
        <dl className="flex flex-col gap-1.5 text-sm">
          {shortcuts.map(({ label, keys }) => (
            <div key={label} className="flex items-center justify-between gap-3">
              <dt className="text-muted">{label}</dt>
              <dd className="flex gap-1">
                {keys.map((key) => (
                  <kbd
                    key={key}
                    className="min-w-6 rounded-md border bg-panel px-1.5 py-0.5 text-center font-sans text-xs"
                  >
                    {key}
                  </kbd>
                ))}
              </dd>
            </div>
          ))}
        </dl>
      </Section>
      <p className="text-xs text-muted">Askback {session.version}</p>
    </>
  );
}
