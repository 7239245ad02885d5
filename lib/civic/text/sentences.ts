/** The characters of a text from `from` up to, but not including, `to`. */
export interface Stretch {
  from: number;
  to: number;
}

const ABBREVIATION =
  /(?:\b(?:st|mt|ft|mr|mrs|ms|dr|gov|sen|rep|cllr|ave|rd|blvd|vs|inc|mme)|(?:^|[\s.])\p{L}\.\p{L})\.$/iu;
/** A rant with no full stops is taken in pieces of at most this length. */
const LONGEST = 320;

function* pieces(text: string, { from, to }: Stretch): Generator<Stretch> {
  while (from < to) {
    const rest = text.slice(from, Math.min(to, from + LONGEST));
    const breaks = [rest.lastIndexOf(", ") + 1, rest.lastIndexOf(" ")].filter((at) => at > LONGEST / 2);
    const whole = to - from <= LONGEST ? rest : rest.slice(0, breaks[0]).replace(/[\ud800-\udbff]$/, "");
    if (whole.trim()) yield { from: from + whole.length - whole.trimStart().length, to: from + whole.trimEnd().length };
    from += whole.length;
  }
}

/** Where the sentences of a text are, without the space between them. */
export function findSentences(text: string): Stretch[] {
  const sentences: Stretch[] = [];
  let from = 0;
  for (const { index, 0: end } of text.matchAll(/[.!?]["”’)]?(?=\s)|[。！？\n]|$/g)) {
    if (end === "." && ABBREVIATION.test(text.slice(Math.max(from, index - 6), index + 1))) continue;
    sentences.push(...pieces(text, { from, to: index + end.length }));
    from = index + end.length;
  }
  return sentences;
}
