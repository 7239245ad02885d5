import type { Encoder } from "@/lib/encoder/encoder";
import { direction, dot } from "@/lib/encoder/word-vectors";
import { searchTerms } from "@/lib/protocol/search-terms";
import { rarity, standardised, withSurroundings } from "./scores";

/** Words that begin alike are taken for forms of one word. */
const STEM_CHARS = 5;
/** Only this many of the commonest words get a vector, which bounds the time that a huge table takes. */
const MOST_VECTORS = 30_000;
const MOST_QUERY_TERMS = 64;

// These were set on the dev rows of training/retrieval/questions.tsv.
/** Two words whose vectors are less alike than this have nothing to do with each other. */
const LEAST_LIKENESS = 0.2;
const OTHER_FORM = 0.7;
const BEST_SYNONYM = 0.9;
const LENGTH_PENALTY = 0.2;
const REQUEST_BEFORE = 0.3;

export interface Query {
  text: string;
  /** The request before, which a short follow-up leans on. */
  before?: string;
}

const isWord = (term: string) => !/\d/.test(term);
const stemOf = (term: string) => (isWord(term) ? term.replace(/(?<=...)s$/, "").slice(0, STEM_CHARS) : term);

function add<T>(lists: Map<string, T[]>, key: string, item: T) {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/**
 * Gives a function that scores every passage for a query. A passage earns each of the query's words by its rarity, in
 * full for the word itself and in part for another form of it or a word that means much the same. To that is added
 * how close the two are as wholes.
 */
export async function indexPassages(passages: string[], wordVectors: Encoder["wordVectors"]) {
  const lookUp = async (words: string[]) =>
    new Map((await wordVectors(words)).map((vector, at) => [words[at] ?? "", vector]));
  const termsIn = passages.map(searchTerms);
  const holders = new Map<string, number[]>();
  for (const [at, terms] of termsIn.entries()) for (const term of terms) add(holders, term, at);
  const count = (term: string) => holders.get(term)?.length ?? 0;
  const rarityOf = (held: number) => rarity(held, passages.length);

  const words = [...holders.keys()].filter(isWord).sort((a, b) => count(b) - count(a));
  const forms = new Map<string, string[]>();
  for (const word of words) add(forms, stemOf(word), word);
  const vectors = await lookUp(words.slice(0, MOST_VECTORS));
  const meaningOf = (terms: string[], known: Map<string, Float32Array>) =>
    direction(
      terms.flatMap((term): [Float32Array, number][] => {
        const vector = known.get(term);
        return vector ? [[vector, rarityOf(Math.max(1, count(term)))]] : [];
      }),
    );
  const meanings = termsIn.map((terms) => meaningOf(terms, vectors));
  const meanLength = termsIn.reduce((sum, { length }) => sum + length, 0) / passages.length || 1;
  const brevity = termsIn.map(({ length }) => 1 / (1 - LENGTH_PENALTY + (LENGTH_PENALTY * length) / meanLength));

  /** The words that can stand for `term`, each with how well it does. */
  function standIns(term: string, own: Float32Array | undefined): Map<string, number> {
    const found = new Map<string, number>();
    if (own) {
      for (const [word, vector] of vectors) {
        const likeness = (dot(own, vector) - LEAST_LIKENESS) / (1 - LEAST_LIKENESS);
        if (likeness > 0) found.set(word, Math.min(BEST_SYNONYM, likeness));
      }
    }
    for (const word of forms.get(stemOf(term)) ?? []) found.set(word, Math.max(found.get(word) ?? 0, OTHER_FORM));
    return found.set(term, 1);
  }

  async function score(text: string): Promise<number[]> {
    const all = searchTerms(text);
    const terms =
      all.length > MOST_QUERY_TERMS
        ? [...all.slice(0, MOST_QUERY_TERMS / 2), ...all.slice(-MOST_QUERY_TERMS / 2)]
        : all;
    const asked = await lookUp(terms.filter(isWord));
    const earned = passages.map(() => 0);
    for (const term of terms) {
      const best = new Map<number, number>();
      for (const [word, likeness] of standIns(term, asked.get(term))) {
        const worth = likeness * rarityOf(Math.max(count(term), count(word)));
        for (const at of holders.get(word) ?? []) best.set(at, Math.max(best.get(at) ?? 0, worth));
      }
      for (const [at, worth] of best) earned[at] = (earned[at] ?? 0) + worth * (brevity[at] ?? 1);
    }
    const meaning = meaningOf(terms, asked);
    const closeness = standardised(meanings.map((each) => dot(meaning, each)));
    return withSurroundings(standardised(earned).map((value, at) => value + (closeness[at] ?? 0)));
  }

  return async ({ text, before }: Query): Promise<number[]> => {
    const earlier = before ? await score(before) : [];
    return (await score(text)).map((value, at) => value + REQUEST_BEFORE * (earlier[at] ?? 0));
  };
}
