import type { Reply } from "../reply";
import { dropLeading } from "../text/trim-words";
import type { Stage, Turn } from "../turn";
import { QUESTION_OPENERS } from "../words/grammar";
import { META_WORDS } from "../words/meta";
import * as list from "../words/yes-and-no";
import { isBareName } from "./own-words";

/** A no, also when it starts like a yes: "yeah no", "ok, keep it", "yes, but not now". */
export const refusal: Stage = (turn) => {
  const { question, words, core, form, isDestructive, isInQuestion } = turn;
  if (list.YES_IDIOMS.are(core)) return undefined;
  const afterYes = dropLeading(dropLeading(core, list.FIRM_YES), list.SOFT_YES);
  const rest = afterYes[0] === "but" ? afterYes.slice(1) : afterYes;

  // To "Shall I keep it?", "keep it" is a yes.
  const [verb = ""] = rest;
  const repeatsTheOffer = !isDestructive && list.TWO_SIDED_VERBS.has(verb) && isInQuestion(verb);
  if (!repeatsTheOffer && [words, core, rest].some((some) => list.NO_IDIOMS.are(some))) return { intent: "NO" };
  if (list.NO_OPENERS.lead(rest) > 0) return opensWithNo(rest, turn);

  const isPutOff = question.type === "yes_no" && form === "other" && list.POSTPONEMENTS.occurIn(core);
  const corrects = question.type === "yes_no" && form === "other" && list.CORRECTIONS.occurIn(core);
  return isPutOff || corrects || forbids(rest, turn) ? { intent: "NO" } : undefined;
};

function opensWithNo(words: string[], turn: Turn): Reply | undefined {
  const { question, core, request, foreign, form, chance } = turn;
  const after = words.slice(list.NO_OPENERS.lead(words));
  if (turnsToYes(after, turn)) return { intent: "UNCLEAR" };
  if (list.FALSE_NOS.lead(words) > 0) return undefined;

  const newWords = foreign.filter((word) => after.includes(word) && !list.REFUSING_WORDS.has(word));
  const followsYes = words.length < core.length;
  const movesOn = form !== "other" && (QUESTION_OPENERS.lead(request) > 0 || after[0] === "mind");
  if ((followsYes && newWords.length > 0) || (movesOn && foreign.length > 1)) return undefined;
  // On a choice, "no, the car" goes on to answer.
  const answers = question.type !== "yes_no" && newWords.length > 0 && (isBareName(turn) || chance("NO") <= 0.9);
  return answers ? undefined : { intent: "NO" };
}

/** "Don't delete it" and "I would not like to book", but not "I don't follow" or "yes, I don't need it". */
function forbids(words: string[], turn: Turn): boolean {
  const { question, core, foreign } = turn;
  const length = list.FORBIDDING_OPENERS.lead(words);
  if (length === 0 || turnsToYes(words.slice(length), turn, true)) return false;
  if (words.length < core.length && list.REASSURANCES.are(words)) return false;
  if (words.some((word) => META_WORDS.has(word) || list.MENTAL_VERBS.has(word))) return false;
  return foreign.length <= (question.type === "yes_no" ? 3 : 0);
}

/** "No, go ahead" and "no wait, yes" could mean either. The verb right after a "don't" is what it forbids. */
function turnsToYes(after: string[], { isInQuestion }: Turn, isForbidden = false): boolean {
  if (after.some((word) => list.REFUSING_WORDS.has(word))) return false;
  const [verb = ""] = after;
  if (isForbidden) return list.TURNS_TO_YES.occurIn(after.slice(1));
  return (
    list.TURNS_TO_YES.occurIn(after) ||
    after.join(" ") === "do it" ||
    (list.DESTRUCTIVE_WORDS.has(verb) && isInQuestion(verb))
  );
}
