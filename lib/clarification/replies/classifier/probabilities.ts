import { CLASSES } from "./features";

/** Softmax regression: one probability for each of CLASSES. */
export function probabilities(weights: ArrayLike<number>, values: Map<number, number>, scale = 1): number[] {
  const scores = CLASSES.map((_, column) => {
    let score = 0;
    for (const [bucket, value] of values) score += (weights[bucket * CLASSES.length + column] ?? 0) * value;
    return score * scale;
  });
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = odds.reduce((sum, value) => sum + value);
  return odds.map((value) => value / total);
}
