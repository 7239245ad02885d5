import type { Reply } from "../reply";
import { BREAK, withoutBreaks } from "../text/tokenize";

import { carriesMeaning, type Turn } from "../turn";
import { QUESTION_OPENERS } from "../words/grammar";
import { CONDITION_OPENERS, isDoubt } from "../words/yes-and-no";
import { isOffered } from "./yes-signs";

/** A yes with its condition in the person's own words, unless the condition takes the yes back. */
export function conditionalYes(condition: string[], turn: Turn): Reply | undefined {
  const { text, tokens, isInQuestion, isDestructive } = turn;
  const terms = condition[0] === "but" ? condition.slice(1) : condition;
  if (terms.length === 0) return { intent: "UNCLEAR" };
  if (isDestructive && condition[0] === "but" && QUESTION_OPENERS.lead(terms) > 0) return undefined;

  // "Yes, but not on Friday" narrows the yes. "Yes, but don't delete it" and "yes, if it helps. No" withdraw it.
  const addsSomething = terms.some(
    (word) => carriesMeaning(word) && !isInQuestion(word) && !isOffered(word, turn) && !isDoubt(word),
  );
  const lastClause = withoutBreaks(tokens.slice(tokens.slice(0, -1).lastIndexOf(BREAK) + 1));
  const isAfterthought = lastClause.length < terms.length && lastClause.some(isDoubt);
  if ((terms.some(isDoubt) && !addsSomething) || isAfterthought) return { intent: "UNCLEAR" };

  const opener = condition.slice(0, CONDITION_OPENERS.lead(condition)).join("\\s");
  const start = Math.max(0, text.search(new RegExp(`\\b${opener}\\b`, "i")));
  return { intent: "YES", condition: text.slice(start).replace(/^but\b[\s,]*|[.!]$/gi, "") };
}
