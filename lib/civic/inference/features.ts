import { rankAreas } from "../places/rank-areas";
import { ENGLISH_SPEAKING } from "../places/place-names";
import { FUNCTION_WORDS } from "../text/function-words";
import type { Signs } from "./gather-signs";

const STEM_LETTERS = 5;

/** The words of a complaint, with each name replaced by its kind, so that what is learnt of one town holds for all. */
function maskedWords({ tokens, mentions, organizations }: Signs): string[] {
  const words = tokens.map(({ bare }) => (/^\d/.test(bare) ? "<number>" : bare));
  const mask = (start: number, end: number, kind: string) =>
    words.fill("", start, end).fill(`<${kind}>`, start, start + 1);
  for (const { start, end, areas } of mentions) {
    const [area] = rankAreas(areas, {});
    if (!area) continue;
    const abroad = area.level === "country" && !ENGLISH_SPEAKING.has(area.country);
    mask(start, end, abroad ? "abroad" : area.level.replace("county", "city"));
  }
  for (const { start, end, value } of organizations) mask(start, end, `${value.kind}-${value.scope}`);
  return words.filter(Boolean);
}

/** Word and word-pair n-grams, word beginnings, and what the word lists found. */
export function featuresOf(signs: Signs): Map<string, number> {
  const words = maskedWords(signs);
  const features = new Map<string, number>([["bias", 1]]);
  // Scaled, so that a long complaint is not more certain merely for being long.
  const wordWeight = Math.min(1, Math.sqrt(10 / (words.length || 1)));
  for (const [index, word] of words.entries()) {
    const isName = word.startsWith("<") && word !== "<number>";
    features.set(`w:${word}`, isName ? 1.5 : wordWeight * (FUNCTION_WORDS.has(word) ? 0.5 : 0.7));
    features.set(`p:${words[index - 1] ?? "^"} ${word}`, wordWeight * 0.6);
    if (!isName && !FUNCTION_WORDS.has(word))
      features.set(`s:${word.slice(0, STEM_LETTERS).replace(/s$/, "")}`, wordWeight * 0.7);
  }
  if (words.length <= 3) features.set("short", 1);
  for (const [rank, { name }] of signs.topics.entries()) features.set(`topic:${name}`, rank === 0 ? 1 : 0.5);
  for (const { value: term } of signs.terms) {
    if (term.scope) features.set(`term:${term.scope}`, 1.5);
    if (term.foreign) features.set("term:foreign", 1);
    if (term.lawmaking) features.set("term:lawmaking", 1);
  }
  return features;
}
