const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });
const READ_CHARACTERS = 2000;

/** The first words of a text, in lower case. "It's" is "it" and "s". */
export const wordsOf = (text: string): string[] =>
  [...segmenter.segment(text.slice(0, READ_CHARACTERS).toLowerCase().replace(/['’]/g, " "))].flatMap(
    ({ segment, isWordLike }) => (isWordLike ? segment : []),
  );
