import { findSentences, type Stretch } from "../text/sentences";
import { findProblem } from "./find-problem";
import { endOf, type TaggedText } from "./tagged-text";

/** The complaint as its wording needs it. */
export interface Account {
  text: string;
  /** An ISO code, "other", or undefined if the encoder is off. */
  language: string | undefined;
  /** What states the problem. */
  problem: Stretch;
  /** `namesParty` marks a sentence that says where the problem is or who is at fault. */
  sentences: (Stretch & { namesParty: boolean })[];
}

/** Takes in the signs that belong to the first and last words, as in "£40", "20%" and a question. */
function withSigns(text: string, from: number, to: number): Stretch {
  const before = /[\p{Sc}#]$/u.exec(text.slice(Math.max(0, from - 1), from))?.[0] ?? "";
  const after = /^(?: ?[%?\p{Sc}]|[+"”)])/u.exec(text.slice(to, to + 2))?.[0] ?? "";
  return { from: from - before.length, to: to + after.length };
}

export function findAccount({ text, words }: TaggedText, language: string | undefined): Account {
  const named = words.filter(({ chances }) => Math.max(chances.problem_place, chances.blamed) > 0.5);
  const sentences = findSentences(text).map(({ from, to }) => ({
    from,
    to,
    namesParty: named.some(({ index }) => from <= index && index < to),
  }));
  const span = findProblem(words);
  const [first, last] = span ? [words[span.start], words[span.end - 1]] : [];
  // With the encoder off, the longest sentence is likelier to be the problem than the first, which is often a greeting.
  const [longest = { from: 0, to: text.length }] = sentences.toSorted((a, b) => b.to - b.from - (a.to - a.from));
  const problem = first && last ? withSigns(text, first.index, endOf(last)) : { from: longest.from, to: longest.to };
  return { text, language, problem, sentences };
}
