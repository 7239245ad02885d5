import { useState } from "react";
import { t } from "@/lib/client/text/t";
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
          {isOn ? t("settings.wording.turn_off") : t("settings.wording.turn_on")}
        </Button>
      }
    >
      <p aria-live="polite">{isOn ? t("settings.wording.is_on") : t("settings.wording.suggest")}</p>
    </Notice>
  );
}
