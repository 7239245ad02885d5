/** A vector of length 1 for each of some English phrases, or none at all if no model is at hand. */
export type Meanings = (phrases: string[]) => Promise<Float32Array[]>;

const DOCUMENT = "a document";
/** "Contract", "bill" and "manual" are at least this like a document. "Rent" and "deadline" are not. */
const NAMES_A_DOCUMENT = 0.33;
/** "Contract" is at least this like "lease" or "service agreement", and less like "receipt". */
const FITS = 0.4;

/** For each of `words` that names a kind of document, the files that are of that kind. Each file goes by some phrases. */
export async function fitByMeaning<File>(words: string[], files: Map<File, string[]>, meanings: Meanings) {
  const phrases = [...new Set([DOCUMENT, ...words, ...[...files.values()].flat()])];
  const vectors = await meanings(phrases);
  function likeness(...pair: [string, string]): number {
    const [a, b] = pair.map((phrase) => vectors[phrases.indexOf(phrase)]);
    return a && b ? a.reduce((sum, value, at) => sum + value * (b[at] ?? 0), 0) : 0;
  }
  const fitting = (word: string) =>
    [...files].flatMap(([file, calledBy]) => (calledBy.some((phrase) => likeness(word, phrase) >= FITS) ? [file] : []));
  return new Map(
    words.filter((word) => likeness(word, DOCUMENT) >= NAMES_A_DOCUMENT).map((word) => [word, fitting(word)]),
  );
}
