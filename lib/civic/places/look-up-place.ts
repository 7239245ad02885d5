import { fold } from "../text/fold";
import { FUNCTION_WORDS } from "../text/function-words";
import { tokenize } from "../text/tokenize";
import type { Area } from "./area";
import type { Atlas } from "./atlas";
import { findMentions } from "./find-mentions";
import type { Gazetteer } from "./gazetteer";
import { liesIn } from "./lies-in";
import { nearSpellings } from "./near-spellings";
import { ENGLISH_SPEAKING } from "./place-names";
import { type Hints, rankAreas } from "./rank-areas";

const LONGEST_ANSWER = 500;
/** The person gets no list to choose from here, so a typo is corrected only in the long name of a well-known place. */
const CORRECTED = { shortest: 6, population: 100_000 };
const LARGE = { english: 50_000, elsewhere: 500_000 };

function named({ gazetteer }: Atlas, key: string): Area[] {
  const state = gazetteer.statesByCode.get(key);
  const areas = gazetteer.names.get(key);
  // "LA" is the city, but "PA" is the state and no village that happens to be called Pa.
  if (state && !areas.some((area) => area.country === state.country)) return [state];
  if (areas.length > 0 || FUNCTION_WORDS.has(key)) return areas;
  return gazetteer.aliases.get(key);
}

function corrected(gazetteer: Gazetteer, key: string): Area[] {
  if (key.length < CORRECTED.shortest) return [];
  const near = nearSpellings(gazetteer, key).filter(({ area }) => area.population >= CORRECTED.population);
  const fewest = Math.min(...near.map(({ slips }) => slips));
  return [...new Set(near.filter(({ slips }) => slips === fewest).map(({ area }) => area))];
}

/** "Portland, Maine, USA" or "portland maine". Null if the text has no such shape, and empty if no place fits it. */
function namedWithRegion(atlas: Atlas, text: string): Area[] | null {
  const { gazetteer } = atlas;
  const parts = text.split(",").map(fold).filter(Boolean);
  const words = fold(text).split(" ");
  const splits =
    parts.length > 1
      ? [parts]
      : [3, 2, 1].map((tail) => [words.slice(0, -tail).join(" "), words.slice(-tail).join(" ")]);
  let contradicted = false;
  for (const [name, ...regions] of splits) {
    if (!name || FUNCTION_WORDS.has(name)) continue;
    const exact = [...gazetteer.names.get(name), ...gazetteer.aliases.get(name)];
    const areas = exact.length > 0 ? [...new Set(exact)] : corrected(gazetteer, name);
    const inside = regions.reduce((left, region) => left.filter(liesIn(gazetteer, region)), areas);
    if (inside.length > 0) return inside;
    const isRegion = (key: string) =>
      named(atlas, key).some((area) => area.level === "state" || area.level === "country");
    contradicted ||= parts.length === 2 && areas.some((area) => area.level === "city") && regions.every(isRegion);
  }
  return contradicted ? [] : null;
}

/** In an answer to "Where?", a large town counts however it is written, and a small one if it is written as a name. */
function amongWords({ gazetteer }: Atlas, text: string): Area[] | null {
  const isLarge = ({ population, country }: Area) =>
    population >= (ENGLISH_SPEAKING.has(country) ? LARGE.english : LARGE.elsewhere);
  const tokens = tokenize(text);
  const mentions = findMentions(gazetteer, tokens);
  // "Middle Earth" is not the town of Earth.
  const followsName = (start: number) =>
    tokens[start]?.gap === " " && tokens[start - 1]?.capital && !FUNCTION_WORDS.has(tokens[start - 1]?.key ?? "");
  const named = mentions.filter(({ isName, start, regionEnd }) => isName && (regionEnd ?? !followsName(start)));
  const found = named.length > 0 ? named : mentions.filter(({ areas }) => areas.some(isLarge));
  return (found.find(({ areas }) => areas.every(({ level }) => level === "city")) ?? found[0])?.areas ?? null;
}

/** The places that a name alone could mean, though it is a former, foreign or misspelt one. */
export function lookUpLoosely(atlas: Atlas, name: string): Area[] {
  const key = fold(name.slice(0, LONGEST_ANSWER));
  // "Ohios roads".
  const owner = atlas.gazetteer.names
    .get(key.replace(/s$/, ""))
    .filter(({ population }) => population >= LARGE.english);
  return [named(atlas, key), owner].find((areas) => areas.length > 0) ?? corrected(atlas.gazetteer, key);
}

/** The places that an id or a typed answer could mean, likeliest first. More than one means that it does not say. */
export function lookUpPlace(atlas: Atlas, idOrName: string, hints: Hints = {}): Area[] {
  const text = idOrName.slice(0, LONGEST_ANSWER).trim();
  if (/^(?:country|state|county|city):\S*$/.test(text)) {
    const area = atlas.gazetteer.byId(text);
    return area ? [area] : [];
  }
  const key = fold(text);
  const exact = named(atlas, key);
  if (exact.length > 0) return rankAreas(exact, hints);
  const found = namedWithRegion(atlas, text) ?? amongWords(atlas, text) ?? corrected(atlas.gazetteer, key);
  return rankAreas(found, hints);
}
