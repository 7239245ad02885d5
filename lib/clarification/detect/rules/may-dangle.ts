import type { Request } from "../read-request";
import { bringsMaterial } from "../text/holds-material";
import { textOf } from "../text/read-passage";
import { QUESTION_WORDS, SUBJECTS } from "../words/grammar";
import { INSTRUCTION_OPENERS } from "../words/material";
import { ABOUT_A_WORD, QUOTES_TITLE, REMARK } from "../words/references";

/** A longer request would be answered anyway, and the search for antecedents grows fast with length. */
const MOST_WORDS = 40;

/** "Is this a haiku? Cold wind in the pines…" points at the sentence that follows. */
function pointsAhead({ words }: Request): boolean {
  const next = words.findIndex(({ after }, at) => at > 0 && after === "sentence");
  const rest = words.slice(next);
  const hasThis = words.slice(0, Math.max(0, next)).some(({ text }) => text === "this" || text === "these");
  return (
    hasThis &&
    !SUBJECTS.has(words[0]?.text ?? "") &&
    rest.length >= 3 &&
    !QUESTION_WORDS.has(rest[0]?.text ?? "") &&
    !INSTRUCTION_OPENERS.test(textOf(rest))
  );
}

/** False where "it" or "this" needs no question, whatever it refers to. */
export function mayDangle(request: Request): boolean {
  const { text, typed, words } = request;
  const isRemark = words.length > 2 && REMARK.test(text) && !typed.includes("?");
  return (
    words.length <= MOST_WORDS &&
    !isRemark &&
    !QUOTES_TITLE.test(text) &&
    !pointsAhead(request) &&
    !bringsMaterial(request) &&
    !ABOUT_A_WORD.test(text)
  );
}
