import type { Clarification } from "@/lib/protocol/clarification";
import type { Option } from "@/lib/protocol/question";
import { shorten } from "@/lib/protocol/shorten";
import { rulesFor } from "../card-rules";
import { wordingFor } from "../locales/wording";
import { offersChoice, questionText } from "../question-text";
import type { Remark } from "../reducer";
import { explanation } from "./explanation";

/** `isSpecific` is for an explanation that was asked for in the person's own words, and not with a fixed phrase. */
export function remarkText(card: Clarification, remark: Remark, isSpecific = false): string {
  const { say, join } = wordingFor(card.locale);
  const { questions } = card;
  switch (remark.key) {
    case "explanation":
      return explanation(card, remark, isSpecific);
    case "way_out": {
      const count = questions.filter(offersChoice).flatMap((question) => question.options).length;
      if (count > 0) return say("way_out.options", { count });
      const isYesNo = questions.every((question) => question.type === "yes_no");
      return join(questionText(questions), say(isYesNo ? "way_out.yes_no" : "way_out.open"));
    }
    case "needs_consent":
      return join(say(card.tool ? "again.needs_plain" : "again.needs_consent"), questionText(questions));
    case "options": {
      const inFull = ({ label, description }: Option) => `- ${description ? `${label}: ${description}` : label}`;
      const lists = questions.map(({ question, options }) => [question, ...options.map(inFull)].join("\n"));
      return [...lists, say("way_out.only_one")].join("\n\n");
    }
    default:
      return join(say(`again.${remark.key}`), questionText(questions));
  }
}

/** After "neither". */
export const invitationText = ({ original_query, locale }: Pick<Clarification, "original_query" | "locale">) =>
  wordingFor(locale).say("cancel.neither", { request: shorten(original_query, 120) });

export const cancellationText = (card: Clarification) =>
  wordingFor(card.locale).say(rulesFor(card).mayGuess ? "cancel.request" : "cancel.action");
