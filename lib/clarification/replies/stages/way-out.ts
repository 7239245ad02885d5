import { clausesOf } from "../text/clauses-of";
import { dropLeading } from "../text/trim-words";
import type { Stage } from "../turn";
import { LEAD_INS } from "../words/grammar";
import { NOT_KNOWING } from "../words/meta";
import { CANCELS, EVERY_OPTION, SHOW_AS_OFFERED, SKIP_AS_OFFERED, SKIPS } from "../words/ways-out";

/** Leaves the question without choosing: every option, the assistant's own guess, or nothing at all. */
export const wayOut: Stage = ({ question, tokens, core, wayOutOffered }) => {
  const wantsEvery = EVERY_OPTION.are(core) || (wayOutOffered && SHOW_AS_OFFERED.are(core));
  if (wantsEvery && question.options.length > 0) {
    return { intent: "OPTION_SELECTED", selected: question.options.map((_, option) => option) };
  }

  // "No idea, you pick" and "I don't care, whatever" skip as a whole.
  const clauses = clausesOf(tokens).filter(
    (clause) => !NOT_KNOWING.are(clause) && !["ok", "meh"].includes(clause.join(" ")),
  );
  const afterLeadIn = dropLeading(dropLeading(core, NOT_KNOWING), LEAD_INS);
  if (SKIPS.are(core) || SKIPS.are(afterLeadIn) || (wayOutOffered && SKIP_AS_OFFERED.are(afterLeadIn)))
    return { intent: "SKIP" };
  if (clauses.length > 0 && clauses.every((clause) => SKIPS.are(clause))) return { intent: "SKIP" };
  const cancels = CANCELS.are(core) || (clauses.length > 0 && clauses.every((clause) => CANCELS.are(clause)));
  return cancels ? { intent: "NO" } : undefined;
};
