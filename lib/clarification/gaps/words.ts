import { splitWords } from "@/lib/runtime/word-segmenter";

const READ_CHARACTERS = 2000;

/** The first words of a text, in lower case. "It's" is "it" and "s". */
export const wordsOf = (text: string): string[] =>
  splitWords(text.slice(0, READ_CHARACTERS).toLowerCase().replace(/['’]/g, " "));
