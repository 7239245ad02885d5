import { splitWords } from "@/lib/runtime/word-segmenter";

const READ_CHARACTERS = 2000;

/** The first words of a text, in lower case. "It's" is "it" and "s". Each word is slow to find, so ask for no more than you need. */
export const wordsOf = (text: string, most = Infinity): string[] =>
  splitWords(text.slice(0, READ_CHARACTERS).toLowerCase().replace(/['’]/g, " "), most);
