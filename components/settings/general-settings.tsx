import { useState } from "react";
import { t } from "@/lib/client/text/t";
import { readTheme, saveTheme } from "@/lib/client/theme";
import { SHORTCUTS } from "../shell/shortcuts";
import { Segmented } from "../ui/segmented";
import { InstructionsField } from "./instructions-field";
import { LanguageField } from "./language-field";
import { Section, type SectionProps } from "./section";

const themeOptions = () =>
  [
    { value: "system", label: t("settings.theme.system") },
    { value: "light", label: t("settings.theme.light") },
    { value: "dark", label: t("settings.theme.dark") },
  ] as const;

export function GeneralSettings({ preferences, session }: SectionProps) {
  const [theme, setTheme] = useState(readTheme);

  const modifier = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : t("settings.keys.control");
  const shortcuts = [
    ...SHORTCUTS.map(({ label, key, shift }) => ({
      label: t(label),
      keys: shift ? [modifier, t("settings.keys.shift"), key] : [modifier, key],
    })),
    { label: t("settings.keys.new_line"), keys: [t("settings.keys.shift"), t("settings.keys.enter")] },
    { label: t("settings.keys.stop"), keys: [t("settings.keys.escape")] },
  ];

  return (
    <>
      <LanguageField />
      <Section title={t("settings.theme.label")}>
        <Segmented
          label={t("settings.theme.label")}
          options={themeOptions()}
          value={theme}
          onChange={(chosen) => {
            setTheme(chosen);
            saveTheme(chosen);
          }}
        />
      </Section>
      <InstructionsField preferences={preferences} />
      <Section title={t("settings.keys.title")}>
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
