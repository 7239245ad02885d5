import type { Preferences } from "@/lib/protocol/preferences";
import { useModel } from "../model/use-model";
import { Notice } from "../ui/notice";
import { Segmented } from "../ui/segmented";
import { Switch } from "../ui/switch";
import { Section, type SectionProps } from "./section";

const READINESS: { value: Preferences["ask"]; label: string; means: string }[] = [
  {
    value: "never",
    label: "Never",
    means: "Askback always answers its best guess, says what it assumed, and makes no offers.",
  },
  { value: "rarely", label: "Rarely", means: "Askback asks only when it has next to nothing to go on." },
  { value: "normally", label: "Normally", means: "Askback asks when no useful answer exists without your reply." },
  { value: "often", label: "Often", means: "Askback asks whenever a request could be read in more than one way." },
];

const SUGGESTION =
  "Recommended, since a model server is connected. It can then ask about things that the built-in questions do not cover, though questions take longer to appear.";

export function QuestionSettings({ preferences, session, update }: SectionProps) {
  const isConnected = useModel()?.kind === "remote";
  return (
    <>
      <Section title="How readily to ask" text={READINESS.find(({ value }) => value === preferences.ask)?.means}>
        <Segmented
          label="How readily to ask"
          options={READINESS}
          value={preferences.ask}
          disabled={!session.asking_enabled}
          onChange={(ask) => update({ ask })}
        />
        {!session.asking_enabled && (
          <Notice>Questions are turned off for everyone here, by ENABLE_CLARIFICATION_LOOP.</Notice>
        )}
      </Section>
      <Switch
        label="Let the model word the questions"
        hint={`${isConnected ? SUGGESTION : "They may fit better, but take longer to appear."} If the model fails, the built-in wording is used.`}
        checked={preferences.model_words_questions}
        onChange={(checked) => update({ model_words_questions: checked })}
      />
    </>
  );
}
