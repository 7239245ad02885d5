import type { Reply } from "../reply";
import { dropLeading } from "../text/trim-words";
import type { Stage, Turn } from "../turn";
import { QUESTION_OPENERS } from "../words/grammar";
import { META_WORDS } from "../words/meta";
import * as list from "../words/yes-and-no";
import { deniesTrouble, isApproval, isKnown } from "./yes-signs";
import { isBareName } from "./own-words";

/** A no, also when it starts like a yes: "yeah no", "ok, keep it", "yes, but not now". */
export const refusal: Stage = (turn) => {
  const { question, words, core, form, isDestructive, isInQuestion } = turn;
  if (deniesTrouble(turn)) return { intent: "NO" };
  if (list.YES_IDIOMS.are(core) || isApproval(core, turn)) return undefined;
  const afterYes = dropLeading(dropLeading(core, list.FIRM_YES), list.SOFT_YES);
  const rest = afterYes[0] === "but" ? afterYes.slice(1) : afterYes;

  // To "Shall I keep it?", "keep it" is a yes.
  const [verb = ""] = rest;
  const repeatsTheOffer = !isDestructive && list.TWO_SIDED_VERBS.has(verb) && isInQuestion(verb);
  if (!repeatsTheOffer && [words, core, rest].some((some) => list.NO_IDIOMS.are(some))) return { intent: "NO" };
  if ([core, rest].some((some) => list.SELF_REPORTS.are(some)) && list.FIRM_YES.lead(core) === 0)
    return { intent: turn.asksOfState ? "UNCLEAR" : "NO" };
  if (list.NO_OPENERS.lead(rest) > 0) return opensWithNo(rest, turn);

  const isPutOff =
    question.type === "yes_no" && form === "other" && (list.POSTPONEMENTS.occurIn(core) || putsOff(turn));
  const corrects = question.type === "yes_no" && form === "other" && list.CORRECTIONS.occurIn(core);
  return isPutOff || corrects || findsFault(turn) || forbids(rest, turn) ? { intent: "NO" } : undefined;
};

/** "Sounds good, but no booking for now" and "I may do that later". */
function putsOff(turn: Turn): boolean {
  const { core, foreign, asksOfState } = turn;
  if (asksOfState || (list.FIRM_YES.lead(core) > 0 && !core.includes("but"))) return false;
  if (foreign.some((word) => !isKnown(word, turn) && word !== "later" && !list.FOR_THE_PRESENT.are([word])))
    return false;
  if (list.REASSURANCES.occurIn(core) || core.some((word) => ["sure", "have", "or"].includes(word))) return false;
  const denies = core.includes("no") || core.includes("not");
  return denies ? list.FOR_THE_PRESENT.occurIn(core) : core.includes("later") && list.DOING_IT_LATER.lead(core) > 0;
}

/** A verdict with one negative in it and nothing new: "that is untrue", "those details aren't accurate". */
function findsFault({ question, text, core, form, isInQuestion }: Turn): boolean {
  if (question.type !== "yes_no" || form !== "other" || text.endsWith("?")) return false;
  const [negative, another] = core.filter(list.isDoubt);
  if (negative === undefined || another !== undefined || list.TURNS_TO_YES.occurIn(core)) return false;
  const at = core.indexOf(negative);
  const isPlain = (word: string) =>
    [list.HARMLESS_WORDS, list.VERDICT_WORDS, list.APPROVING_WORDS].some((words) => words.has(word));
  if (!core.every((word) => word === negative || isPlain(word) || ["made", "must", "up"].includes(word))) return false;
  if (negative !== "not") return list.FAULTING_WORDS.has(negative) && !isInQuestion(negative);
  // "Not sure" is doubt, and "couldn't be more right" is praise.
  const denied = core.slice(at + 1);
  return denied.some((word) => list.APPROVING_WORDS.has(word)) && !denied.includes("sure") && !denied.includes("more");
}

function opensWithNo(words: string[], turn: Turn): Reply | undefined {
  const { question, core, request, foreign, form, chance } = turn;
  const after = words.slice(list.NO_OPENERS.lead(words));
  if (list.FALSE_NOS.lead(words) > 0) return undefined;
  if (turnsToYes(after, turn) || list.CONFIRMATIONS.are(after)) return { intent: "UNCLEAR" };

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
  // "Of course, I don't want to miss it" denies something else.
  if (list.FIRM_YES.lead(core) > 0 && foreign.length > 0) return false;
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
