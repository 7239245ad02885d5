import { wordsIn } from "./stages/exact-label";

/** The encoder loses a single detail in a description of more words than this. */
const MOST_WORDS = 12;
const READ_CHARACTERS = 2000;
/** Words that agree this far count as one, as "grilled" and "grills" do. */
const STEM_LETTERS = 5;

const stemOf = (word: string) => word.slice(0, STEM_LETTERS);

/** The stretch of a long description that the reply repeats most, or else its start. A longer word counts for more. */
export function echoedPart(description: string, reply: string): string {
  const words = description.slice(0, READ_CHARACTERS).split(/\s+/);
  if (words.length <= MOST_WORDS) return description;
  const typed = new Set(wordsIn(reply).map(stemOf));
  const stems = words.map((word) =>
    wordsIn(word)
      .map(stemOf)
      .filter((stem) => stem.length > 2 && typed.has(stem)),
  );
  const scores = words.map((_, at) => {
    const echoed = new Set(stems.slice(at, at + MOST_WORDS).flat());
    return [...echoed].reduce((sum, stem) => sum + (stem.length - 2) ** 2, 0);
  });
  const start = Math.min(scores.indexOf(Math.max(...scores)), words.length - MOST_WORDS);
  return words.slice(start, start + MOST_WORDS).join(" ");
}
