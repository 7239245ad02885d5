import { FUNCTION_WORDS } from "../text/function-words";
import { phrasesAt, type Span } from "../text/phrase-table";
import type { Token } from "../text/tokenize";
import type { Area } from "./area";
import type { Atlas } from "./atlas";
import { DEMONYMS, PEOPLE_NOUNS } from "./demonyms";
import { isPlace } from "./is-place";
import { liesIn } from "./lies-in";
import { famousMisspellings } from "./near-spellings";

/** A place name in a text, with every place that it could stand for. */
export interface Mention extends Span {
  areas: Area[];
}

/** Aliases are full of oddities, so in a sentence only a long one of a large city counts. */
const ALIAS = { shortest: 5, population: 300_000 };

/** Narrows a name by the region that follows it: "Portland, Maine", "reading pa", "Paris in Texas". */
function withRegion({ gazetteer, ordinaryWords }: Atlas, tokens: Token[], mention: Mention, name: string) {
  const start = tokens[mention.end]?.key === "in" && !tokens[mention.end]?.initialism ? mention.end + 1 : mention.end;
  const first = tokens[start];
  if (!first || first.opensSentence) return null;
  const ordinary = ordinaryWords.has(name);
  for (const { key, end } of phrasesAt(tokens, start)) {
    // "Portland or Seattle" is not in Oregon, and "energy in Illinois" is not the village of Energy.
    if ((FUNCTION_WORDS.has(key) || gazetteer.initialisms.has(key)) && !first.initialism) continue;
    const loose = ordinary && !(tokens[mention.start]?.capital && start === mention.end && first.gap.includes(","));
    const areas = mention.areas
      .filter(liesIn(gazetteer, key))
      .filter((area) => !loose || (start === mention.end && (key.length === 2 || area.population >= 15_000)));
    if (areas.length > 0) return { start: mention.start, end, areas };
  }
  return null;
}

function stateByCode({ gazetteer }: Atlas, token: Token, previous: Token | undefined): Area | undefined {
  if (token.bare.length !== 2) return undefined;
  const safe = !gazetteer.codesThatAreWords.has(token.bare);
  const located = previous?.key === "in";
  if (!(safe && (token.initialism || located || token.opensSentence)) && !(token.initialism && located))
    return undefined;
  return gazetteer.statesByCode.get(token.bare);
}

/** Only straight after "in", and only for the largest cities and states, is an unknown word taken for a slip. */
function misspeltCities({ gazetteer, ordinaryWords }: Atlas, { key }: Token, previous: Token | undefined): Area[] {
  return previous?.key === "in" && !ordinaryWords.has(key) ? famousMisspellings(gazetteer, key) : [];
}

function homeOfPeople({ gazetteer }: Atlas, { key }: Token, next: Token | undefined): Area | undefined {
  const plural = key.endsWith("s") && key !== "indians" ? DEMONYMS.get(key.slice(0, -1)) : undefined;
  return gazetteer.byId(plural ?? (PEOPLE_NOUNS.has(next?.bare ?? "") ? DEMONYMS.get(key) : undefined) ?? "");
}

function mentionAt(atlas: Atlas, tokens: Token[], start: number, token: Token): Mention | null {
  const { gazetteer, ordinaryWords } = atlas;
  for (const { key, end } of phrasesAt(tokens, start)) {
    if (gazetteer.initialisms.has(key)) {
      const meant = token.initialism || (key === "us" ? "the" : "in") === tokens[start - 1]?.key;
      const areas = gazetteer.names.get(key).filter((area) => area.name.toLowerCase() !== key);
      if (meant) return { start, end, areas };
      continue;
    }
    // "Queen's Park" is not in Queens.
    if (FUNCTION_WORDS.has(key) || (end === start + 1 && key !== token.bare)) continue;
    const ordinary = ordinaryWords.has(key);
    const named = gazetteer.names.get(key);
    const aliased = key.length < ALIAS.shortest || ordinary ? [] : gazetteer.aliases.get(key);
    const all = named.length > 0 ? named : aliased.filter((area) => area.population >= ALIAS.population);
    if (all.length === 0) continue;

    const narrowed = withRegion(atlas, tokens, { start, end, areas: all }, key);
    if (narrowed) return narrowed;
    if (all.some((area) => isPlace(tokens, { start, end }, area, ordinary))) return { start, end, areas: all };
  }
  const misspelt = misspeltCities(atlas, token, tokens[start - 1]);
  if (misspelt.length > 0) return { start, end: start + 1, areas: misspelt };
  const area = stateByCode(atlas, token, tokens[start - 1]) ?? homeOfPeople(atlas, token, tokens[start + 1]);
  return area ? { start, end: start + 1, areas: [area] } : null;
}

/** The place names in a text, in order. `taken` holds the names of other things, such as "Bank of America". */
export function findMentions(atlas: Atlas, tokens: Token[], taken: Span[] = []): Mention[] {
  const mentions: Mention[] = [];
  const takenUntil = new Map(taken.flatMap(({ start, end }) => tokens.slice(start, end).map((token) => [token, end])));
  for (const [start, token] of tokens.entries()) {
    if (start < (mentions.at(-1)?.end ?? 0)) continue;
    const mention = mentionAt(atlas, tokens, start, token);
    if (mention && mention.end > (takenUntil.get(token) ?? 0)) mentions.push(mention);
  }
  return mentions;
}
