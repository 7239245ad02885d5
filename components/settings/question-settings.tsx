import { sentences, t } from "@/lib/client/text/t";
import type { Preferences } from "@/lib/protocol/preferences";
import { useModel } from "../model/use-model";
import { Notice } from "../ui/notice";
import { Segmented } from "../ui/segmented";
import { Switch } from "../ui/switch";
import { Section, type SectionProps } from "./section";

const readinessOptions = (): { value: Preferences["ask"]; label: string; means: string }[] => [
  {
    value: "never",
    label: t("settings.ask.never"),
    means: t("settings.ask.never_means"),
  },
  { value: "rarely", label: t("settings.ask.rarely"), means: t("settings.ask.rarely_means") },
  { value: "normally", label: t("settings.ask.normally"), means: t("settings.ask.normally_means") },
  { value: "often", label: t("settings.ask.often"), means: t("settings.ask.often_means") },
];

export function QuestionSettings({ preferences, session, update }: SectionProps) {
  const isConnected = useModel()?.kind === "remote";
  return (
    <>
      <Section
        title={t("settings.ask.label")}
        text={readinessOptions().find(({ value }) => value === preferences.ask)?.means}
      >
        <Segmented
          label={t("settings.ask.label")}
          options={readinessOptions()}
          value={preferences.ask}
          disabled={!session.asking_enabled}
          onChange={(ask) => update({ ask })}
        />
        {!session.asking_enabled && <Notice>{t("settings.ask.off")}</Notice>}
      </Section>
      <Switch
        label={t("settings.wording.label")}
        hint={sentences(
          t(isConnected ? "settings.wording.recommended" : "settings.wording.slower"),
          t("settings.wording.fallback"),
        )}
        checked={preferences.model_words_questions}
        onChange={(checked) => update({ model_words_questions: checked })}
      />
    </>
  );
}
