import type { Stage } from "../turn";
import { EXPLAINING, META_WORDS } from "../words/meta";
import { APPROVING_WORDS, isDoubt, REFUSING_WORDS } from "../words/yes-and-no";
import { isOwnSubject, metaReply } from "./about-the-question";

/** What the n-gram classifier is sure of. The costlier a mistake, the surer it must be. */
export const classifier: Stage = (turn) => {
  const { question, words, request, foreign, takesText, isDestructive, form, chance } = turn;
  const isYesNo = question.type === "yes_no";
  // A remark with words that are new to the exchange is likely to be an answer.
  const mayAnswer = form === "other" && foreign.some((word) => !META_WORDS.has(word));
  // "Explain inflation" has all the form of META, but a subject of its own.
  const subject = request[EXPLAINING.lead(request) || -1] ?? "";
  if (foreign.includes(subject) && isOwnSubject(subject, turn) && chance("META") < 0.95) return { intent: "NEW_TOPIC" };
  if (chance("META") > (mayAnswer ? 0.8 : 0.5)) return metaReply(turn);
  if (chance("SKIP") > 0.8) return { intent: "SKIP" };
  if (chance("UNSURE") > 0.8 && turn.mentions.length === 0 && !(takesText && mayAnswer)) return { intent: "UNCLEAR" };
  if (
    isYesNo
      ? chance("NO") > (words.some((word) => REFUSING_WORDS.has(word)) ? 0.55 : 0.75)
      : chance("NO") > 0.9 && foreign.every((word) => REFUSING_WORDS.has(word))
  )
    return { intent: "NO" };

  const hasDoubt = words.some((word) => isDoubt(word) || word === "but" || word === "if");
  // Unknown words could be any verdict: "that sounds dreadful" looks much like a yes.
  const needed = words.some((word) => APPROVING_WORDS.has(word)) ? 0.5 : foreign.length === 0 ? 0.65 : 0.9;
  return isYesNo && !isDestructive && !hasDoubt && form === "other" && chance("YES") > needed
    ? { intent: "YES" }
    : undefined;
};
