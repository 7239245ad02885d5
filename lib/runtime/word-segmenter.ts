/** Finds words in any script, also in those written without spaces. */
export const wordSegmenter = new Intl.Segmenter(undefined, { granularity: "word" });

export function splitWords(text: string, most = Infinity): string[] {
  const words: string[] = [];
  for (const { segment, isWordLike } of wordSegmenter.segment(text))
    if (isWordLike && words.push(segment) === most) break;
  return words;
}
