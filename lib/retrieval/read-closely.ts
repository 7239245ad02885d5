import { WIDTH } from "@/lib/encoder/vocabulary";
import { UNIT, type Read, type TokenVectors } from "./load-reader";
import { bestFirst, rarity, standardised, withSurroundings } from "./scores";

// These were set on the dev rows of training/retrieval/questions.tsv. Scores are in standard deviations.
/** The share of the passages that each round reads. */
const ROUNDS = [0.4, 0.3, 0.3];
const RARITY_POWER = 0.75;
const SURROUNDINGS = 0.7;
const UNREAD = -0.5;
const WORDS_IN_CHOOSING = 0.3;
const WORDS_IN_RANKING = 0.1;
/** Of a long request, only this many tokens are compared, from its two ends. */
const MOST_ASKED_TOKENS = 64;

interface Match {
  /** For each of the request's tokens, how alike the passage's closest is. */
  closest: number[];
  ids: Set<number>;
}

function closestTo(token: Int8Array, { vectors }: TokenVectors): number {
  let best = -Infinity;
  for (let start = 0; start < vectors.length; start += WIDTH) {
    let sum = 0;
    for (let at = 0; at < WIDTH; at++) sum += (token[at] ?? 0) * (vectors[start + at] ?? 0);
    best = Math.max(best, sum);
  }
  return best / UNIT ** 2;
}

/** Without the two marks that begin and end every text. */
function tokensOf({ ids, vectors }: TokenVectors) {
  const tokens = ids.map((id, at) => ({ id, vector: vectors.subarray(at * WIDTH, (at + 1) * WIDTH) })).slice(1, -1);
  return tokens.toSpliced(MOST_ASKED_TOKENS / 2, Math.max(0, tokens.length - MOST_ASKED_TOKENS));
}

interface Reading {
  request: string;
  passages: string[];
  /** Each passage's score by its words. */
  byWords: number[];
  /** How many passages there is time to read. */
  most: number;
}

/**
 * Scores passages by what their words mean where they stand. Each of the request's tokens is matched with its closest in
 * a passage, and rare ones count for more. The first round reads the best passages by their words, and each later one
 * the best of the rest, going by their neighbours too. A passage that was not read scores -Infinity.
 */
export async function readClosely(read: Read, { request, passages, byWords, most }: Reading): Promise<number[]> {
  const tokens = tokensOf(await read(request));
  const words = standardised(byWords);
  const matches = new Map<number, Match>();
  let scores = passages.map(() => 0);
  const plusWords = (weight: number) => scores.map((score, at) => score + weight * (words[at] ?? 0));

  for (const share of ROUNDS) {
    const unread = bestFirst(plusWords(WORDS_IN_CHOOSING)).filter((at) => !matches.has(at));
    for (const at of unread.slice(0, Math.ceil(share * most))) {
      const passage = await read(passages[at] ?? "");
      const closest = tokens.map(({ vector }) => closestTo(vector, passage));
      matches.set(at, { closest, ids: new Set(passage.ids) });
    }
    const all = [...matches.values()];
    const weights = tokens.map(
      ({ id }) => rarity(all.filter(({ ids }) => ids.has(id)).length, all.length) ** RARITY_POWER,
    );
    const byTokens = standardised(
      all.map(({ closest }) => closest.reduce((sum, likeness, at) => sum + likeness * (weights[at] ?? 0), 0)),
    );
    const own = passages.map(() => UNREAD);
    [...matches.keys()].forEach((at, index) => (own[at] = byTokens[index] ?? 0));
    scores = withSurroundings(own, SURROUNDINGS);
  }
  return plusWords(WORDS_IN_RANKING).map((score, at) => (matches.has(at) ? score : -Infinity));
}
