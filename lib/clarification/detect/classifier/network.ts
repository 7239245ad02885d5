import { BUCKETS } from "./features";

const VECTOR_SIZE = 384;
export const HIDDEN = 48;
/** Brings a unit vector's entries to about the size of a word feature. */
const VECTOR_GAIN = 4;

/**
 * One hidden layer over the word features and the sentence vector. `input` has a row of HIDDEN weights for each bucket,
 * each entry of the vector, and a last one that is on when there is no vector. `output` has a row for each label, which
 * ends in its bias.
 */
export interface Network {
  labels: string[];
  input: Float32Array;
  output: Float32Array;
}

export const INPUT_ROWS = BUCKETS + VECTOR_SIZE + 1;

/** Calls `visit` with the start of each active row of `input`, and that input's value. */
export function eachInput(
  features: number[],
  vector: Float32Array | undefined,
  visit: (start: number, value: number) => void,
): void {
  for (const feature of features) visit(feature * HIDDEN, 1);
  if (vector) vector.forEach((value, index) => visit((BUCKETS + index) * HIDDEN, value * VECTOR_GAIN));
  else visit((INPUT_ROWS - 1) * HIDDEN, 1);
}

export function runNetwork({ labels, input, output }: Network, features: number[], vector?: Float32Array) {
  const hidden = new Float32Array(HIDDEN + 1);
  eachInput(features, vector, (start, value) => {
    for (let i = 0; i < HIDDEN; i++) hidden[i] = (hidden[i] ?? 0) + value * (input[start + i] ?? 0);
  });
  for (let i = 0; i < HIDDEN; i++) hidden[i] = Math.max(0, hidden[i] ?? 0);
  hidden[HIDDEN] = 1;

  const logits = labels.map((_, label) => {
    let sum = 0;
    for (let i = 0; i <= HIDDEN; i++) sum += (hidden[i] ?? 0) * (output[label * (HIDDEN + 1) + i] ?? 0);
    return sum;
  });
  const highest = Math.max(...logits);
  const odds = logits.map((logit) => Math.exp(logit - highest));
  const total = odds.reduce((sum, value) => sum + value, 0);
  return { hidden, chances: odds.map((value) => value / total) };
}
