import { FOREIGN_WORDS } from "../words/grammar";
import type { Passage } from "./read-passage";

/** Errs toward yes on a very short text, where a name or a typo looks just like a foreign word. */
export function isEnglish({ words }: Passage): boolean {
  const worded = words.filter(({ role }) => role !== "number");
  const count = (test: (word: (typeof words)[number]) => unknown) => worded.filter(test).length;
  const foreign = count(({ text }) => FOREIGN_WORDS.has(text) || /[^\0-\x7f]/.test(text));
  const grammar = count(({ role }) => role === "function");
  const unknown = count(({ role, entry }) => role !== "function" && !entry);
  return foreign <= grammar && (worded.length < 3 || unknown <= 0.6 * worded.length);
}
