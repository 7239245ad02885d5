const READ_CHARS = 4_000;
const MOST_SENTENCES = 40;
const ABBREVIATION = /(?:\b(?:st|mt|ft|mr|mrs|ms|dr|gov|sen|rep|ave|no|vs|inc)|\b\p{L}\.\p{L})\.$/iu;

/** The first sentences of a text, each a verbatim stretch of it. */
export function sentencesOf(complaint: string): string[] {
  const text = complaint
    .trim()
    .slice(0, READ_CHARS)
    .replace(/[\ud800-\udbff]$/, "");
  const sentences: string[] = [];
  let start = 0;
  for (const { index, 0: end } of text.matchAll(/[.!?](?=\s)|[。！？\n]|$/g)) {
    if (index < text.length && end === "." && ABBREVIATION.test(text.slice(Math.max(start, index - 6), index + 1)))
      continue;
    sentences.push(text.slice(start, index + end.length).trim());
    start = index + end.length;
  }
  const worded = sentences.filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
  return (worded.length > 0 ? worded : [text]).slice(0, MOST_SENTENCES);
}
