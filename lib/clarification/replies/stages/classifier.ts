import type { Stage, Turn } from "../turn";
import { EXPLAINING, META_WORDS } from "../words/meta";
import { APPROVING_WORDS, isDoubt, REFUSING_WORDS, TURNS_TO_YES } from "../words/yes-and-no";
import { isOwnSubject, metaReply } from "./about-the-question";

/** What the n-gram classifier is sure of. The costlier a mistake, the surer it must be. */
export const classifier: Stage = (turn) => {
  const { foreign, mentions, takesText, form, chance } = turn;
  // A remark with words that are new to the exchange is likely to be an answer.
  const mayAnswer = form === "other" && foreign.some((word) => !META_WORDS.has(word));
  if (explainsAnotherSubject(turn)) return { intent: "NEW_TOPIC" };
  if (chance("META") > (mayAnswer ? 0.8 : 0.5)) return metaReply(turn);
  if (chance("SKIP") > 0.8) return { intent: "SKIP" };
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

function neededForNo({ question, words, foreign }: Turn): number {
  if (TURNS_TO_YES.occurIn(words)) return 1;
  if (question.type !== "yes_no") return foreign.every((word) => REFUSING_WORDS.has(word)) ? 0.9 : 1;
  return words.some((word) => REFUSING_WORDS.has(word)) ? 0.55 : 0.85;
}

function neededForYes({ question, words, foreign, form, isDestructive }: Turn): number {
  const hasDoubt = words.some((word) => isDoubt(word) || word === "but" || word === "if");
  if (question.type !== "yes_no" || isDestructive || hasDoubt || form !== "other") return 1;
  if (words.some((word) => APPROVING_WORDS.has(word))) return 0.5;
  // Unknown words could be any verdict: "that sounds dreadful" looks much like a yes.
  return foreign.length === 0 ? 0.65 : 0.9;
}
