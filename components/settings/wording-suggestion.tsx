import { useState } from "react";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import type { SectionProps } from "./section";

/** For someone with a model server who has not let it word questions. Once taken it stays, and so does the focus. */
export function WordingSuggestion({ preferences, session, update }: SectionProps) {
  const isOn = preferences.model_words_questions;
  const [wasOn] = useState(isOn);
  if (wasOn || !session.asking_enabled || preferences.ask === "never") return null;
  return (
    <Notice
      action={
        <Button size="sm" className="text-ink" onClick={() => update({ model_words_questions: !isOn })}>
          {isOn ? "Turn off" : "Turn on"}
        </Button>
      }
    >
      <p aria-live="polite">
        {isOn
          ? "This model now words the questions."
          : "Let this model word the questions. It can then ask about things that the built-in questions do not cover."}
      </p>
    </Notice>
  );
}
