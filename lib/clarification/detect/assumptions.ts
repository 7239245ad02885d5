import type { Assumption, Option } from "@/lib/protocol/question";

const MOST_ALTERNATIVES = 4;

/** "Assuming the planet", with the other options one tap away. */
export function assume(reading: string, options: Option[]): { reading: string; assumption: Assumption } {
  const text = `Assuming ${reading.replace(/^(?:The|An?) /, (article) => article.toLowerCase())}`;
  const alternatives = options
    .map(({ label }) => label)
    .filter((label) => label.toLowerCase() !== reading.toLowerCase());
  return { reading, assumption: { text, alternatives: alternatives.slice(0, MOST_ALTERNATIVES) } };
}

/** What is stated when there is nothing to guess. */
export const withoutKnowing = (missing: string): Assumption => ({
  text: `Answering in general, without knowing ${missing}`,
  alternatives: [],
});
