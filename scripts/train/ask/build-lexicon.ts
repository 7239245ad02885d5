import { listPlaces, toKey } from "./list-places";
import { isProper, type Synset, type WordNet } from "../read-wordnet";

const KEY = /^[a-zà-ÿ]+(?: [a-zà-ÿ]+){0,2}$/;
const PERSON = 18;
/** How often WordNet's tagged texts must use a word for it to count as familiar. */
const FAMILIAR = 3;

/** "Pearl Harbor" and "Industrial Revolution" name one thing. "Prime Minister" and "Supreme Court" do not. */
const isOneOfAKind = ({ pointers, gloss }: Synset) =>
  pointers.some(({ symbol }) => symbol === "@i") || /United States|\b1\d{3}\b/.test(gloss);

/** Rows of parts of speech, noun category, place mark and familiarity, for single words and for names of up to three. */
export function buildLexicon(wordNet: WordNet): Map<string, string> {
  const places = listPlaces(wordNet);
  const rows = new Map<string, string>();
  for (const key of places.all) if (KEY.test(key)) rows.set(key, "\t0\tP");

  for (const [lemma, senses] of wordNet.senses) {
    const key = toKey(lemma);
    if (!KEY.test(key)) continue;
    const common = senses.filter(({ synset }) => !isProper(lemma, synset));
    if (key !== lemma || key.includes(" ")) {
      const isName = !common.length && senses.some(({ synset }) => isOneOfAKind(synset));
      if (isName && key.includes(" ") && !rows.has(key)) rows.set(key, "\t0\t");
      if (common.length && key.includes(" ") && !places.certain.has(key)) rows.delete(key);
      continue;
    }
    const weigh = (list: typeof senses) => list.reduce((sum, { seen }) => sum + seen + 0.1, 0);
    const weightOf = (part: string) => weigh(common.filter(({ synset }) => synset.id.startsWith(part)));
    // "john" and "paris" have everyday senses too, but hardly anyone means them.
    const mostlyName = weigh(common) < 1 && weigh(senses) >= 2 * weigh(common) + 0.5;
    const parts = mostlyName ? [] : [..."nvar"].filter(weightOf).sort((a, b) => weightOf(b) - weightOf(a));
    const noun = (parts.length ? common : senses).find(({ synset }) => synset.id.startsWith("n"));
    const isSurelyPlace =
      places.certain.has(key) || (!parts.length && noun?.synset.category !== PERSON) || isDemonym(key);
    const place = places.all.has(key) ? (isSurelyPlace ? "P" : "p") : "";
    rows.set(
      key,
      `${parts.join("")}\t${noun?.synset.category ?? 0}\t${place}${weigh(common) >= FAMILIAR ? "\tf" : ""}`,
    );
  }
  return rows;

  function isDemonym(key: string) {
    const senses = wordNet.senses.get(key) ?? [];
    return (
      senses.some(({ synset }) => synset.id.startsWith("a")) && senses.every(({ synset }) => isProper(key, synset))
    );
  }
}
