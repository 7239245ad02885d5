import { direction, dot, type VectorOf } from "@/lib/encoder/word-vectors";
import { searchTerms } from "@/lib/protocol/search-terms";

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
const NEIGHBOUR = 0.3;
/** This many passages on each side tell what a part of the text is about. */
const SURROUNDINGS = 6;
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

/** Scores as standard deviations from their mean, so that two kinds can be added. */
function standardised(scores: number[]): number[] {
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  const spread = Math.sqrt(scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / scores.length) || 1;
  return scores.map((score) => (score - mean) / spread);
}

/**
 * Gives a function that scores every passage for a query. A passage earns each of the query's words by its rarity, in
 * full for the word itself and in part for another form of it or a word that means much the same. To that is added
 * how close the two are as wholes.
 */
export function indexPassages(passages: string[], vectorOf: VectorOf): (query: Query) => number[] {
  const termsIn = passages.map(searchTerms);
  const holders = new Map<string, number[]>();
  for (const [at, terms] of termsIn.entries()) for (const term of terms) add(holders, term, at);
  const count = (term: string) => holders.get(term)?.length ?? 0;
  const rarityOf = (held: number) => Math.log(1 + (passages.length - held + 0.5) / (held + 0.5));

  const words = [...holders.keys()].filter(isWord).sort((a, b) => count(b) - count(a));
  const forms = new Map<string, string[]>();
  for (const word of words) add(forms, stemOf(word), word);
  const vectors = new Map(words.slice(0, MOST_VECTORS).map((word) => [word, vectorOf(word)]));
  const meaningOf = (terms: string[], lookUp: (term: string) => Float32Array | undefined) =>
    direction(
      terms.flatMap((term): [Float32Array, number][] => {
        const vector = lookUp(term);
        return vector ? [[vector, rarityOf(Math.max(1, count(term)))]] : [];
      }),
    );
  const meanings = termsIn.map((terms) => meaningOf(terms, (term) => vectors.get(term)));
  const meanLength = termsIn.reduce((sum, { length }) => sum + length, 0) / passages.length || 1;
  const brevity = termsIn.map(({ length }) => 1 / (1 - LENGTH_PENALTY + (LENGTH_PENALTY * length) / meanLength));

  /** The words that can stand for `term`, each with how well it does. */
  function standIns(term: string): Map<string, number> {
    const found = new Map<string, number>();
    if (isWord(term)) {
      const own = vectorOf(term);
      for (const [word, vector] of vectors) {
        const likeness = (dot(own, vector) - LEAST_LIKENESS) / (1 - LEAST_LIKENESS);
        if (likeness > 0) found.set(word, Math.min(BEST_SYNONYM, likeness));
      }
    }
    for (const word of forms.get(stemOf(term)) ?? []) found.set(word, Math.max(found.get(word) ?? 0, OTHER_FORM));
    return found.set(term, 1);
  }

  function score(text: string): number[] {
    const all = searchTerms(text);
    const terms =
      all.length > MOST_QUERY_TERMS
        ? [...all.slice(0, MOST_QUERY_TERMS / 2), ...all.slice(-MOST_QUERY_TERMS / 2)]
        : all;
    const earned = passages.map(() => 0);
    for (const term of terms) {
      const best = new Map<number, number>();
      for (const [word, likeness] of standIns(term)) {
        const worth = likeness * rarityOf(Math.max(count(term), count(word)));
        for (const at of holders.get(word) ?? []) best.set(at, Math.max(best.get(at) ?? 0, worth));
      }
      for (const [at, worth] of best) earned[at] = (earned[at] ?? 0) + worth * (brevity[at] ?? 1);
    }
    const meaning = meaningOf(terms.filter(isWord), vectorOf);
    const closeness = standardised(meanings.map((each) => dot(meaning, each)));
    const own = standardised(earned).map((value, at) => value + (closeness[at] ?? 0));
    // What a passage is about is often named just before or after it.
    const near = (at: number) => Math.max(0, own[at - 1] ?? 0, own[at + 1] ?? 0);
    const wide = (at: number) =>
      own.slice(Math.max(0, at - SURROUNDINGS), at + SURROUNDINGS + 1).reduce((sum, value) => sum + value, 0) /
      (2 * SURROUNDINGS + 1);
    return own.map((value, at) => value + NEIGHBOUR * near(at) + wide(at));
  }

  return ({ text, before }) => {
    const earlier = before ? score(before) : [];
    return score(text).map((value, at) => value + REQUEST_BEFORE * (earlier[at] ?? 0));
  };
}
