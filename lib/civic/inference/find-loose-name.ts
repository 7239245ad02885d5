import type { Area } from "../places/area";
import type { Atlas } from "../places/atlas";
import { DEMONYMS } from "../places/demonyms";
import type { Mention } from "../places/find-mentions";
import * as words from "../places/mention-words";
import { famousMisspellings } from "../places/near-spellings";
import { FUNCTION_WORDS } from "../text/function-words";
import { phrasesAt, type Span } from "../text/phrase-table";
import type { Token } from "../text/tokenize";
import type { KindOf } from "./word-kinds";

interface Text {
  atlas: Atlas;
  kindOf: KindOf;
  tokens: Token[];
}

/** A shorter word is one slip away from too many names of people and firms. */
const SHORTEST_SLIP = 7;

const isUnknown = ({ kindOf }: Text, word: string) =>
  !kindOf(word) &&
  !FUNCTION_WORDS.has(word) &&
  !words.GIVEN_NAMES.has(word) &&
  !words.NOT_SLIPS.has(word) &&
  !DEMONYMS.has(word.replace(/s$/, "")) &&
  !/\d/.test(word);

const letters = (name: string) => Array.from(name.toLowerCase()).sort().join("");

/** "Ohios roads", "seatlle never…", "san fransisco". */
function misspelt(text: Text, key: string, { start, end }: Span): Area[] {
  const { atlas, tokens } = text;
  const { gazetteer, ordinaryWords } = atlas;
  if (gazetteer.names.get(key).length > 0 || !key.split(" ").some((word) => isUnknown(text, word))) return [];
  const owner = key.replace(/s$/, "");
  const owned = gazetteer.names.get(owner);
  const isBritishNation = ({ level, country }: Area) => level === "state" && country === "GB";
  if (gazetteer.famous.get(owner).length > 0 || owned.some(isBritishNation))
    return tokens[end] && !ordinaryWords.has(owner) ? owned : [];

  const placed =
    end > start + 1 ||
    Boolean(tokens[start]?.opensSentence) ||
    words.LOCATIVES.has(tokens[start - 1]?.key ?? "") ||
    [words.CIVIC_NOUNS, words.GOVERNING_NOUNS].some((nouns) => nouns.has(tokens[end]?.key ?? ""));
  return famousMisspellings(gazetteer, key).filter(
    ({ name }) => letters(name) === letters(key) || (placed && name.length >= SHORTEST_SLIP),
  );
}

/** A lake, river or park lies by the town of its name, if only one region has such a town. */
function lendsItsName({ atlas, kindOf, tokens }: Text, key: string, { start, end }: Span): Area[] {
  const isFeature =
    words.FEATURES_BEFORE.has(tokens[start - 1]?.key ?? "") || words.FEATURES_AFTER.has(tokens[end]?.key ?? "");
  if (!isFeature || kindOf(key) || atlas.ordinaryWords.has(key)) return [];
  if ([FUNCTION_WORDS, words.GIVEN_NAMES, words.NEVER_ALONE].some((list) => list.has(key))) return [];
  const areas = atlas.gazetteer.names.get(key).filter(({ country }) => country === "US" || country === "GB");
  return new Set(areas.map(({ state }) => state)).size === 1 ? areas : [];
}

/** A place that is misspelt, or that only lends its name to something. It is looked for when no other is named. */
export function findLooseName(atlas: Atlas, kindOf: KindOf, tokens: Token[], taken: Span[]): Mention[] {
  const text = { atlas, kindOf, tokens };
  const known = new Set(taken.flatMap(({ start, end }) => tokens.slice(start, end)));
  for (const [start, token] of tokens.entries()) {
    const before = tokens[start - 1]?.key ?? "";
    if (known.has(token) || words.TITLES.has(before) || words.GIVEN_NAMES.has(before)) continue;
    for (const { key, end } of phrasesAt(tokens, start)) {
      if (end > start + 2 || words.NOT_A_TOWN_BEFORE.has(tokens[end]?.key ?? "")) continue;
      const areas = [...misspelt(text, key, { start, end }), ...lendsItsName(text, key, { start, end })];
      if (areas.length > 0) return [{ start, end, areas }];
    }
  }
  return [];
}
