import type { Stage } from "../turn";
import { DOUBTING_WORDS, REFUSING_WORDS } from "../words/yes-and-no";
import { metaReply } from "./about-the-question";

/** What the n-gram classifier is sure of. The costlier a mistake, the surer it must be. */
export const classifier: Stage = (turn) => {
  const { question, words, foreign, takesText, isDestructive, form, chance } = turn;
  const isYesNo = question.type === "yes_no";
  // Among options or on an open question, words that are new to the exchange are likely to be an answer.
  const mayAnswer = !isYesNo && form === "other" && foreign.length > 0;
  if (chance("META") > (mayAnswer ? 0.8 : 0.55)) return metaReply(turn);
  if (chance("SKIP") > 0.8) return { intent: "SKIP" };
  if (chance("UNSURE") > 0.8 && turn.mentions.length === 0 && !(takesText && mayAnswer)) return { intent: "UNCLEAR" };
  if (isYesNo ? chance("NO") > 0.7 : chance("NO") > 0.9 && foreign.every((word) => REFUSING_WORDS.has(word)))
    return { intent: "NO" };

  const hasDoubt = words.some(
    (word) => REFUSING_WORDS.has(word) || DOUBTING_WORDS.has(word) || word === "but" || word === "if",
  );
  return isYesNo && !isDestructive && !hasDoubt && form === "other" && chance("YES") > 0.8
    ? { intent: "YES" }
    : undefined;
};
