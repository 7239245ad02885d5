import type { Phrases } from "./phrases";

/** Drops the phrases from the start of the words, for as long as one is there. */
export function dropLeading(words: string[], leading: Phrases): string[] {
  const length = leading.lead(words);
  return length === 0 ? words : dropLeading(words.slice(length), leading);
}

const LONGEST_TRAILER = 9;

export function dropTrailing(words: string[], trailing: Phrases): string[] {
  for (let length = Math.min(LONGEST_TRAILER, words.length); length > 0; length--) {
    if (trailing.are(words.slice(-length))) return dropTrailing(words.slice(0, -length), trailing);
  }
  return words;
}
