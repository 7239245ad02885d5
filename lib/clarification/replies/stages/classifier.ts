import type { Stage, Turn } from "../turn";
import { ASKING_FOR_MORE } from "../words/closings";
import { EXPLAINING, META_WORDS } from "../words/meta";
import {
  AS_IT_IS,
  DOUBLE_NEGATIVES,
  FIRM_YES,
  isDoubt,
  REDIRECTIONS,
  REFUSING_WORDS,
  TURNS_TO_YES,
  WISHING,
} from "../words/yes-and-no";
import { isOwnSubject, metaReply } from "./about-the-question";
import { approves, isKnown } from "./yes-signs";

/** "Skip Bayless" and "Why, Arizona" are names, whatever their first word. */
const PROPER_NAME = /^\p{Lu}\p{Ll}{1,20},? \p{Lu}\p{Ll}{1,20}$/u;

/** What the n-gram classifier is sure of. The costlier a mistake, the surer it must be. */
export const classifier: Stage = (turn) => {
  const { words, foreign, mentions, takesText, isPersonal, asksOfState, form, chance } = turn;
  // A remark with words that are new to the exchange is likely to be an answer.
  const mayAnswer = form === "other" && foreign.some((word) => !META_WORDS.has(word));
  if (takesText && foreign.length > 0 && PROPER_NAME.test(turn.text)) return undefined;
  const isIndirect = asksOfState && words[0] === "i" && !words.some((word) => META_WORDS.has(word) || word === "you");
  if (explainsAnotherSubject(turn)) return { intent: "NEW_TOPIC" };
  if (chance("META") > (mayAnswer ? (isPersonal ? 0.97 : 0.8) : 0.5) && !isIndirect) return metaReply(turn);
  if (chance("SKIP") > 0.8 && !isPersonal) return { intent: "SKIP" };
  if (chance("UNSURE") > 0.8 && mentions.length === 0 && !(takesText && mayAnswer)) return { intent: "UNCLEAR" };
  if (chance("NO") > neededForNo(turn)) return { intent: "NO" };
  return chance("YES") > neededForYes(turn) ? { intent: "YES" } : undefined;
};

/** "Explain inflation" has all the form of META, but a subject of its own. */
function explainsAnotherSubject(turn: Turn): boolean {
  const length = EXPLAINING.lead(turn.request);
  const subject = turn.request[length] ?? "";
  return length > 0 && turn.foreign.includes(subject) && isOwnSubject(subject, turn) && turn.chance("META") < 0.95;
}

function neededForNo({ question, words, core, foreign, mentions, isPersonal }: Turn): number {
  if (TURNS_TO_YES.occurIn(words) || DOUBLE_NEGATIVES.occurIn(words)) return 1;
  if (FIRM_YES.lead(core) > 0 && foreign.length > 0) return 1;
  if (question.type !== "yes_no")
    return mentions.length === 0 && foreign.every((word) => REFUSING_WORDS.has(word)) ? 0.9 : 1;
  // "I'm not busy" may well be a yes.
  if (isPersonal && foreign.some((word) => !REFUSING_WORDS.has(word))) return 0.85;
  if (words.some((word) => REFUSING_WORDS.has(word))) return 0.55;
  return words.some(approves) ? 1 : 0.85;
}

function neededForYes(turn: Turn): number {
  const { question, questionWords, words, core, foreign, form, isDestructive, asksOfState } = turn;
  const hasDoubt = words.some((word) => isDoubt(word) || word === "but" || word === "if");
  if (question.type !== "yes_no" || isDestructive || hasDoubt || form !== "other") return 1;
  const unknown = foreign.filter((word) => !isKnown(word, turn));
  // "Lunch would be great" praises something else, and praise may close a talk as well as prolong it.
  const praisesAnother =
    (unknown.includes(core[0] ?? "") && ["is", "would", "sounds", "works"].includes(core[1] ?? "")) ||
    (core.at(-2) === "with" && unknown.includes(core.at(-1) ?? "")) ||
    ((asksOfState || WISHING.lead(core) > 0) &&
      !["that", "it", "you"].includes(core[0] ?? "") &&
      core.length > 2 &&
      core.some(approves));
  if (praisesAnother || AS_IT_IS.occurIn(core) || REDIRECTIONS.occurIn(core) || ASKING_FOR_MORE.occurIn(questionWords))
    return 1;
  if (words.some(approves)) return unknown.length > 1 ? 0.8 : 0.5;
  // Unknown words could be any verdict: "that sounds dreadful" looks much like a yes.
  return foreign.length === 0 ? 0.65 : 0.9;
}
