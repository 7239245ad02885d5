import type { Gazetteer } from "@/lib/civic/places/gazetteer";
import { famousMisspellings } from "@/lib/civic/places/near-spellings";
import { FUNCTION_WORDS } from "@/lib/civic/text/function-words";
import { wordSet } from "@/lib/civic/text/word-set";
import type { WordNet } from "../read-wordnet";

/** WordNet lacks these, or has them only as names. */
const ALSO_ORDINARY = wordSet(`
  men women children people feet paid said taken given broke gone came held sold told covid wifi app apps mom mum obama
  trump biden clinton bush reagan cameron johnson brexit god jesus christian muslim english french german roman christmas
  easter monday tuesday wednesday thursday friday saturday sunday january february april june july august medina
`);
/** WordNet has these as a cocktail, a cloth or the like, but in a complaint they are the place. */
const ALWAYS_PLACES = wordSet(`
  manhattan charleston berlin cologne shanghai bologna geneva wellington china japan brazil wales queens ulster derby
  oxford cheshire canterbury limerick waterloo hamburg jordan morocco panama milan york chile columbia boston manila
  surrey somerset saskatoon cairns woking worthing fife tripoli bolivia slough boulder providence savannah pueblo macon
  billings davenport chesterfield concord cordoba muscat harrow brent hull charlotte ipswich chatham bristol
`);
const BIG_CITY = 400_000;
const ENDINGS: [string, string][] = [
  ["s", ""],
  ["es", ""],
  ["ies", "y"],
  ["ed", ""],
  ["ed", "e"],
  ["ing", ""],
  ["ing", "e"],
];

/** The place names in which every word is also a lower-case English word, and the words that look like a misspelt city. */
export function listOrdinaryWords(gazetteer: Gazetteer, { synsets }: WordNet): string[] {
  const written = [...synsets.values()].flatMap((synset) => synset.lemmas);
  const lemmas = new Set(written.filter((lemma) => /^[a-z]+$/.test(lemma)));
  const isInflected = (word: string) =>
    ENDINGS.some(([ending, base]) => {
      const stem = word.slice(0, -ending.length) + base;
      return word.endsWith(ending) && stem.length > 2 && lemmas.has(stem);
    });
  const isOrdinary = (word: string) =>
    !ALWAYS_PLACES.has(word) &&
    (lemmas.has(word) || FUNCTION_WORDS.has(word) || ALSO_ORDINARY.has(word) || isInflected(word));
  const keys = new Set([...gazetteer.names.keys(), ...gazetteer.aliases.keys()]);
  // Nobody writes "cape town" or "long beach" for anything else.
  const isUnmistakable = (key: string) =>
    key.endsWith(" county") ||
    (key.includes(" ") &&
      gazetteer.names.get(key).some((area) => area.level === "city" && area.population >= BIG_CITY));
  const names = [...keys].filter((key) => key.split(" ").every(isOrdinary) && !isUnmistakable(key));
  const words = [...lemmas].flatMap((lemma) => [lemma, `${lemma}s`]).filter(isOrdinary);
  return [...new Set([...names, ...words.filter((word) => famousMisspellings(gazetteer, word).length > 0)])].sort();
}
