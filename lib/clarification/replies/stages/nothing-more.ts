import { clausesOf } from "../text/clauses-of";
import type { Stage } from "../turn";
import { ASKING_FOR_MORE, ASKING_IF_DONE, FINISHED, PLEASANTRIES, SATISFIED } from "../words/closings";
import { SOFT_YES } from "../words/yes-and-no";

/** "That will be all" sounds like a yes and declines. To "Anything else?", so does "great, thanks". */
export const nothingMore: Stage = ({ question, questionWords, tokens, words }) => {
  if (question.type !== "yes_no") return undefined;
  const offersMore = ASKING_FOR_MORE.occurIn(questionWords);
  const isFinished = (clause: string[]) => FINISHED.are(clause) || (offersMore && SATISFIED.are(clause));
  const clauses = clausesOf(tokens).filter((clause) => !PLEASANTRIES.are(clause));
  const said = offersMore ? clauses.filter((clause) => !SOFT_YES.are(clause)) : clauses;
  if (!said.every(isFinished)) return undefined;
  if (said.length === 0) return offersMore && words.includes("thank") ? { intent: "NO" } : undefined;
  return { intent: !offersMore && ASKING_IF_DONE.occurIn(questionWords) ? "UNCLEAR" : "NO" };
};
