import { loadTokenizer } from "./tokenize";
import { loadVectors, WIDTH } from "./vocabulary";

export type VectorOf = (word: string) => Float32Array;

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < WIDTH; at++) sum += (a[at] ?? 0) * (b[at] ?? 0);
  return sum;
}

/** The weighted sum of `vectors`, scaled to a length of 1. */
export function direction(vectors: [vector: Float32Array, weight: number][]): Float32Array {
  const sum = new Float32Array(WIDTH);
  for (const [vector, weight] of vectors)
    for (let at = 0; at < WIDTH; at++) sum[at] = (sum[at] ?? 0) + weight * (vector[at] ?? 0);
  const length = Math.sqrt(dot(sum, sum)) || 1;
  return sum.map((value) => value / length);
}

/** A word's meaning from the encoder's vocabulary alone. No network runs, so it is cheap enough for a whole book. */
export function loadWordVectors(folder: string): VectorOf {
  const tokenize = loadTokenizer(folder);
  const vectorsOf = loadVectors(folder);
  return (text) => {
    const { main } = tokenize([{ role: "message", text, mostTokens: 16 }]);
    return direction(main.map(({ id }) => [vectorsOf([id]), 1]));
  };
}
