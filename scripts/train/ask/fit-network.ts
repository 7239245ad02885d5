import { CLEAR, DETAIL_OF_LABEL } from "@/lib/clarification/detect/classifier/labels";
import { eachInput, HIDDEN, INPUT_ROWS, runNetwork, type Network } from "@/lib/clarification/detect/classifier/network";
import { BUCKETS } from "@/lib/clarification/detect/classifier/features";
import type { Random } from "./random";

export interface Sample {
  features: number[];
  vector: Float32Array;
  label: string;
}

const EPOCHS = { shared: 3, branch: 8 };
const BRANCHES = 4;
const RATE = 0.02;
const BRANCH_RATE = 0.014;
/** Without this it would learn the templates by heart from their words, and ignore what they mean. */
const WORD_DROPOUT = 0.6;
/** The share of steps with no sentence vector, which teaches the same network to work with the encoder off. */
const VECTOR_DROPOUT = 0.25;
const VECTOR_NOISE = 0.06;
const SMOOTHING = 0.02;

const noise = (random: Random, size: number) => (random.next() * 2 - 1) * size;

function step(network: Network, features: number[], vector: Float32Array | undefined, label: string, rate: number) {
  const { input, output, labels } = network;
  const { hidden, chances } = runNetwork(network, features, vector);
  const blame = new Float32Array(HIDDEN + 1);
  chances.forEach((chance, index) => {
    const error = chance - (labels[index] === label ? 1 - SMOOTHING : 0) - (labels[index] === CLEAR ? SMOOTHING : 0);
    for (let i = 0, at = index * (HIDDEN + 1); i <= HIDDEN; i++, at++) {
      const active = hidden[i] ?? 0;
      if (active > 0) blame[i] = (blame[i] ?? 0) + error * (output[at] ?? 0);
      output[at] = (output[at] ?? 0) - rate * error * active;
    }
  });
  eachInput(features, vector, (start, value) => {
    for (let i = 0; i < HIDDEN; i++) input[start + i] = (input[start + i] ?? 0) - rate * value * (blame[i] ?? 0);
  });
}

/** Stochastic gradient descent on cross-entropy. `rateAt` is given the share of the steps that are done. */
function descend(
  network: Network,
  samples: Sample[],
  random: Random,
  epochs: number,
  rateAt: (done: number) => number,
): Network {
  let steps = 0;
  for (let epoch = 0; epoch < epochs; epoch++)
    for (const { features, vector, label } of random.shuffle(samples)) {
      const hasVector = random.next() >= VECTOR_DROPOUT;
      const dropout = random.next() * 2 * (hasVector ? WORD_DROPOUT : WORD_DROPOUT / 2);
      const kept = features.filter(() => random.next() >= dropout);
      const shaken = hasVector ? vector.map((value) => value + noise(random, VECTOR_NOISE)) : undefined;
      step(network, kept, shaken, label, rateAt(steps++ / (epochs * samples.length)));
    }
  return network;
}

/** One run's figures depend on the order of its examples, so several branch from one start and are averaged. */
export function fitNetwork(samples: Sample[], random: Random): Network {
  const labels = [CLEAR, ...DETAIL_OF_LABEL.keys()];
  const start = {
    labels,
    // A bucket that training never meets stays at zero.
    input: Float32Array.from({ length: INPUT_ROWS * HIDDEN }, (_, at) =>
      at < BUCKETS * HIDDEN ? 0 : noise(random, 0.08),
    ),
    output: Float32Array.from({ length: labels.length * (HIDDEN + 1) }, () => noise(random, 0.2)),
  };
  descend(start, samples, random, EPOCHS.shared, () => RATE);
  const branches = Array.from({ length: BRANCHES }, () =>
    descend(structuredClone(start), samples, random, EPOCHS.branch, (done) => BRANCH_RATE * (1 - done)),
  );
  const mean = (layer: "input" | "output") =>
    start[layer].map((_, at) => branches.reduce((sum, branch) => sum + (branch[layer][at] ?? 0), 0) / BRANCHES);
  return { labels, input: mean("input"), output: mean("output") };
}
