import { useQuery } from "@tanstack/react-query";
import { MapPin } from "lucide-react";
import { preferencesQuery } from "@/lib/client/queries";
import { t } from "@/lib/client/text/t";
import type { ConversationMode } from "@/lib/protocol/conversation";
import { openSettings } from "../shell/panels";
import { Button } from "../ui/button";
import { Logo } from "../ui/logo";
import { Segmented } from "../ui/segmented";
import { EXAMPLES } from "./welcome-examples";

const modeOptions = () =>
  [
    { value: "chat", label: t("mode.chat") },
    { value: "civic", label: t("mode.civic") },
  ] as const;

interface Props {
  mode: ConversationMode;
  onModeChange: ((mode: ConversationMode) => void) | undefined;
  onPick: (prompt: string) => void;
}

export function Welcome({ mode, onModeChange, onPick }: Props) {
  const examples = EXAMPLES[mode].map((name) => ({
    prompt: t(`welcome.${name}.prompt`),
    shows: t(`welcome.${name}.shows`),
  }));
  const home = useQuery(preferencesQuery).data?.home;
  return (
    <div className="flex min-h-0 grow overflow-y-auto">
      <div className="m-auto flex w-full max-w-2xl flex-col items-center px-4 py-4 text-center">
        <Logo className="size-10 max-sm:hidden" />
        <h2 className="text-2xl font-semibold tracking-tight sm:mt-4 sm:text-3xl">{t(`welcome.${mode}.title`)}</h2>
        <p className="mt-2 mb-5 min-h-12 max-w-md text-balance text-muted">{t(`welcome.${mode}.text`)}</p>
        {onModeChange && (
          <Segmented label={t("mode.label")} options={modeOptions()} value={mode} onChange={onModeChange} />
        )}
        <ul aria-label={t("welcome.examples")} className="mt-5 grid w-full gap-2 sm:mt-7 sm:grid-cols-2">
          {examples.map(({ prompt, shows }) => (
            <li key={prompt}>
              <button
                type="button"
                onClick={() => onPick(prompt)}
                className="size-full rounded-xl border px-3.5 py-2.5 text-start text-sm transition-colors hover:bg-panel sm:py-3"
              >
                <span className="block font-medium">{prompt}</span>
                <span className="block text-[0.8125rem] text-muted">{shows}</span>
              </button>
            </li>
          ))}
        </ul>
        <div className="mt-3 h-8 max-w-full finger:mt-1 finger:h-11">
          {mode === "civic" && (
            <Button variant="ghost" size="sm" onClick={() => openSettings("civic")}>
              <MapPin aria-hidden />
              <span className="truncate">
                {home ? t("welcome.home", { place: home.name ?? home.country_code }) : t("welcome.save_home")}
              </span>
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}
