/** Finds words in any script, also in those written without spaces. */
export const wordSegmenter = new Intl.Segmenter(undefined, { granularity: "word" });

export const splitWords = (text: string): string[] =>
  [...wordSegmenter.segment(text)].flatMap(({ segment, isWordLike }) => (isWordLike ? segment : []));
