import { wordsIn } from "./stages/exact-label";

/** The encoder loses a single detail in a description of more words than this. */
const MOST_WORDS = 12;
const READ_CHARACTERS = 2000;
/** Words that agree this far count as one, as "grilled" and "grills" do. */
const STEM_LETTERS = 5;

const stemsIn = (text: string) => wordsIn(text).map((word) => word.slice(0, STEM_LETTERS));
const spacedWords = (description: string) => description.slice(0, READ_CHARACTERS).split(/\s+/);

export const isMostlyUnread = (description: string): boolean => spacedWords(description).length > 2 * MOST_WORDS;

/** The stretch of a long description that the reply repeats most, or else its start. A longer word counts for more. */
export function echoedPart(description: string, reply: string): string {
  const words = spacedWords(description);
  if (words.length <= MOST_WORDS) return description;
  const typed = new Set(stemsIn(reply));
  const stems = words.map((word) => stemsIn(word).filter((stem) => stem.length > 2 && typed.has(stem)));
  const scores = words.map((_, at) => {
    const echoed = new Set(stems.slice(at, at + MOST_WORDS).flat());
    return [...echoed].reduce((sum, stem) => sum + (stem.length - 2) ** 2, 0);
  });
  const start = Math.min(scores.indexOf(Math.max(...scores)), words.length - MOST_WORDS);
  return words.slice(start, start + MOST_WORDS).join(" ");
}

/** Whether the reply has a word of four letters or more that some of the texts have, and some lack. */
export function tellsApart(texts: string[], reply: string): boolean {
  const stems = texts.map((text) => new Set(spacedWords(text).flatMap(stemsIn)));
  return stemsIn(reply).some((stem) => stem.length > 3 && new Set(stems.map((own) => own.has(stem))).size > 1);
}
