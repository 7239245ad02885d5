import { QUESTION_OPENERS } from "../words/grammar";
import { carriesMeaning, type Stage } from "../turn";
import { AFTER_NEITHER, NEITHER } from "../words/ways-out";

/** Turns down every option. With words of the person's own after it, those are the answer. */
export const neither: Stage = ({ question, text, core, mentions, foreign }) => {
  const length = NEITHER.lead(core);
  if (length === 0) return undefined;
  const rest = core.slice(length);
  if (question.type === "yes_no") return { intent: "NO" };
  if (QUESTION_OPENERS.lead(rest) > 0 && !AFTER_NEITHER.are(rest)) return undefined;
  if (mentions.length > 0 && rest.includes("nor")) return undefined;
  const saysMore = !AFTER_NEITHER.are(rest) && rest.some((word) => carriesMeaning(word) && foreign.includes(word));
  return saysMore ? { intent: "ANSWERED", text } : { intent: "NO", neither: true };
};
