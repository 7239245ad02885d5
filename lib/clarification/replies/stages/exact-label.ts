import { fold } from "@/lib/protocol/search-terms";
import { isTypo } from "../is-typo";
import type { Reply } from "../reply";
import { SHORT_REPLY, type Stage, type TypedReply } from "../stage";

/** The words of a label, in which C, C++ and C# stay apart. */
export const wordsIn = (text: string): string[] =>
  fold(text.slice(0, SHORT_REPLY)).match(/[\p{L}\p{M}\p{N}+#]+(?:\.\d+)?/gu) ?? [];

const withoutArticle = (words: string[]) => (/^(?:the|an?)$/.test(words[0] ?? "") ? words.slice(1) : words);

/**
 * Tries the tests in order, and picks the option that matches the first successful one. Several matches are unclear.
 */
function pickBy({ question }: TypedReply, ...tests: ((label: string) => boolean)[]): Reply | undefined {
  for (const test of tests) {
    const selected = question.options.flatMap(({ label }, option) => (test(label.trim()) ? option : []));
    if (selected.length > 0)
      return selected.length === 1 ? { intent: "OPTION_SELECTED", selected } : { intent: "UNCLEAR" };
  }
  return undefined;
}

/** The reply is an option's label: letter for letter, then in any case, then without its punctuation and spaces. */
export const exactLabel: Stage = (typed) => {
  const { text } = typed;
  const lowered = text.toLowerCase();
  const words = text.length > SHORT_REPLY ? [] : wordsIn(text);
  const joined = (some: string[]) => some.join(/\p{L}{3}/u.test(text) ? "" : " ");
  return pickBy(
    typed,
    (label) => label === text,
    (label) => label.toLowerCase() === lowered,
    (label) => words.length > 0 && joined(wordsIn(label)) === joined(words),
  );
};

/**
 * The reply is a label with a slip of the finger or without its article, or is
 * what tells one label from the others: "E" for "Quick Links E" or for "Export".
 */
export const nearLabel: Stage = (typed) => {
  const words = wordsIn(typed.text);
  const typedWords = words.length > 1 ? withoutArticle(words) : words;
  if (words.length === 0 || typed.text.length > SHORT_REPLY) return undefined;
  const wordsOfLabel = (label: string) => withoutArticle(wordsIn(label));
  const labels = typed.question.options.map(({ label }) => wordsIn(label));
  const isInEvery = (word: string) => labels.every((label) => label.includes(word));
  const isSpelt = (same: (word: string, meant: string) => boolean) => (label: string) => {
    const meant = wordsOfLabel(label);
    return meant.length === typedWords.length && meant.every((word, at) => same(typedWords[at] ?? "", word));
  };
  return pickBy(
    typed,
    isSpelt((word, meant) => word === meant),
    isSpelt((word, meant) => word === meant || isTypo(word, meant)),
    (label) => String(wordsIn(label).filter((word) => !isInEvery(word))) === String(words),
    (label) => /^[a-z][.)]?$/i.test(typed.text) && wordsOfLabel(label)[0]?.[0] === words[0],
  );
};
