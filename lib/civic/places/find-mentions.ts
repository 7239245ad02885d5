import { FUNCTION_WORDS } from "../text/function-words";
import { phrasesAt, type Span } from "../text/phrase-table";
import type { Token } from "../text/tokenize";
import { wordSet } from "../text/word-set";
import type { Area } from "./area";
import { DEMONYMS } from "./demonyms";
import type { Gazetteer } from "./gazetteer";
import { liesIn } from "./lies-in";

/** Words that could be a place's name, with every place that they could stand for. */
export interface Mention extends Span {
  areas: Area[];
  /** The end of the region that follows the name and narrows it, as in "Portland, Maine". */
  regionEnd?: number;
  /** Its capitals or its region set it off from the words around it. */
  isName: boolean;
}

/** Aliases are full of oddities, so in a sentence only a long one of a large city counts. */
const ALIAS = { shortest: 5, population: 300_000 };

/** Some country has a region of each of these names, but in a sentence they point to a part of another place. */
export const COMPASS = wordSet(
  "north south east west northern southern eastern western central northeast northwest southeast southwest",
);

/** The places of a name that lie in the region after it: "Portland, Maine", "reading pa", "Paris in Texas". */
function inRegion(gazetteer: Gazetteer, tokens: Token[], end: number, areas: Area[]) {
  const start = tokens[end]?.key === "in" && !tokens[end].initialism ? end + 1 : end;
  const first = tokens[start];
  if (!first || first.opensSentence) return undefined;
  for (const { key, end: regionEnd } of phrasesAt(tokens, start)) {
    // "Portland or Seattle" is not in Oregon.
    const endsClause = first.gap.includes(",") && tokens[regionEnd]?.gap !== " ";
    if ((FUNCTION_WORDS.has(key) || gazetteer.initialisms.has(key)) && !first.initialism && !endsClause) continue;
    const inside = areas.filter(liesIn(gazetteer, key));
    if (inside.length > 0) return { areas: inside, regionEnd };
  }
  return undefined;
}

function areasCalled(gazetteer: Gazetteer, key: string, { initialism }: Token): Area[] {
  const isWord = FUNCTION_WORDS.has(key) || gazetteer.codesThatAreWords.has(key);
  const named = gazetteer.names.get(key);
  if (gazetteer.initialisms.has(key)) return named.filter(({ name }) => name.toLowerCase() !== key);
  const state = gazetteer.statesByCode.get(key);
  // "DC" is the city, but "PA" is the state and no village that happens to be called Pa.
  if (state && !named.some(({ country }) => country === state.country)) return isWord && !initialism ? [] : [state];
  if (FUNCTION_WORDS.has(key) || COMPASS.has(key)) return [];
  if (named.length > 0) return named;
  const people = gazetteer.byId(DEMONYMS.get(key.replace(/s$/, "")) ?? "");
  if (people) return [people];
  if (key.length < ALIAS.shortest) return [];
  return gazetteer.aliases.get(key).filter(({ population }) => population >= ALIAS.population);
}

function mentionAt(gazetteer: Gazetteer, tokens: Token[], start: number, token: Token): Mention | undefined {
  for (const { key, end } of phrasesAt(tokens, start)) {
    // "Queen's Park" is not in Queens, and "Kent County Council" is of Kent, not of a Kent County.
    if (end === start + 1 && key !== token.bare) continue;
    if (key.endsWith(" county") && tokens[end]?.key === "council") continue;
    const areas = areasCalled(gazetteer, key, token);
    if (areas.length === 0) continue;
    const narrowed = inRegion(gazetteer, tokens, end, areas);
    const hasRegion = narrowed !== undefined && tokens[end]?.key !== "in";
    const isName = hasRegion || token.initialism || (token.capital && !token.opensSentence);
    return { start, end, areas, isName, ...narrowed };
  }
  return undefined;
}

/** Everything in a text that could be a place's name, in order. It is generous: "police" and "reading" are towns too. */
export function findMentions(gazetteer: Gazetteer, tokens: Token[]): Mention[] {
  const mentions: Mention[] = [];
  for (const [start, token] of tokens.entries()) {
    if (start < (mentions.at(-1)?.end ?? 0)) continue;
    const mention = mentionAt(gazetteer, tokens, start, token);
    if (mention) mentions.push(mention);
  }
  return mentions;
}
