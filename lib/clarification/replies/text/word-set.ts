/** A set of the words in a block of text, which keeps long word lists compact. */
export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));
