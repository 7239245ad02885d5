import { WIDTH } from "./vocabulary";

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
