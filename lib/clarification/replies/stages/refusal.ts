import { dropLeading } from "../text/trim-words";
import { carriesMeaning, type Stage } from "../turn";
import { QUESTION_OPENERS } from "../words/grammar";
import { META_WORDS } from "../words/meta";
import * as list from "../words/yes-and-no";
import { isBareName } from "./own-words";

/** A plain no, also when it starts like a yes: "yeah no", "ok, keep it", "yes, but not now". */
export const refusal: Stage = (turn) => {
  const { question, words, core, foreign, form, isInQuestion } = turn;
  if (list.YES_IDIOMS.are(core)) return undefined;
  const rest = dropLeading(dropLeading(core, list.FIRM_YES), list.SOFT_YES).filter(
    (word, at) => at > 0 || word !== "but",
  );
  // To "Shall I keep it?", "keep it" is a yes.
  const echoes = carriesMeaning(rest[0] ?? "") || rest[0] === "keep" ? isInQuestion(rest[0] ?? "") : false;
  if (!echoes && [words, core, rest].some((some) => list.NO_IDIOMS.are(some))) return { intent: "NO" };

  const opener = list.NO_OPENERS.lead(rest);
  if (opener > 0) {
    const after = rest.slice(opener);
    if (after.length > 0 && turnsToYes(after, turn.isInQuestion)) return { intent: "UNCLEAR" };
    if (["idea", "clue", "problem", "worries", "doubt", "one"].includes(after[0] ?? "")) return undefined;
    if (rest.length < core.length && after.some(carriesMeaning)) return undefined;
    if (form !== "other" && foreign.length > 1 && (QUESTION_OPENERS.lead(turn.request) > 0 || words.includes("mind")))
      return undefined;
    // On a choice, "no, the car" goes on to answer.
    const saysMore = foreign.some((word) => after.includes(word) && !list.REFUSING_WORDS.has(word));
    return question.type === "yes_no" || !saysMore || (turn.chance("NO") > 0.9 && !isBareName(turn))
      ? { intent: "NO" }
      : undefined;
  }

  const isPutOff = list.POSTPONEMENTS.occurIn(core) && form === "other" && question.type === "yes_no";
  const forbids =
    list.FORBIDDING_OPENERS.lead(rest) > 0 &&
    (rest.length === core.length || !list.REASSURANCES.are(rest)) &&
    (foreign.length === 0 || (question.type === "yes_no" && foreign.length <= 3)) &&
    !rest.some((word) => META_WORDS.has(word) || ["know", "get", "follow", "mind", "care"].includes(word));
  return isPutOff || forbids ? { intent: "NO" } : undefined;
};

/** "No, go ahead" and "no wait, yes" could mean either. */
function turnsToYes(after: string[], isInQuestion: (word: string) => boolean): boolean {
  if (after.some((word) => list.REFUSING_WORDS.has(word))) return false;
  const [first = ""] = after;
  return (
    after.some((word) => ["yes", "yeah", "ahead", "proceed"].includes(word)) ||
    after.join(" ") === "do it" ||
    (list.DESTRUCTIVE_WORDS.has(first) && isInQuestion(first))
  );
}
