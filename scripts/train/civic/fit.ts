import { type Head, OUTPUTS, probabilities, type Weights } from "@/lib/civic/inference/classifier";
import { isBelowNational } from "@/lib/civic/inference/reading";
import type { Example } from "./read-examples";

const TRAINING = { seed: 4, epochs: 20, rate: 0.12, decay: 0.005, dropout: 0.2 };
/** The share of a label that goes to the best guess when there are several. */
const BEST_GUESS = 0.7;

/** A linear congruential generator, so that every run gives the same weights. */
function seededRandom(seed: number): () => number {
  let state = seed;
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}

type Row = Example & { features: Map<string, number> };

/** Undefined where an example has nothing to teach a head. */
function wantedOutputs({ scopes, targets, features }: Row): (number | undefined)[] {
  const needsPlace = targets[0] === "government" && scopes.some(isBelowNational);
  const labels: Record<Head, string[]> = {
    clarity: features.has("anchored") ? [] : [needsPlace || scopes.length > 1 ? "unclear" : "clear"],
    scope: scopes,
    target: targets,
    levels: [scopes.length > 1 ? "several" : "one"],
    targets: [targets.length > 1 ? "several" : "one"],
  };
  return OUTPUTS.map(({ head, label }) => {
    const given = labels[head];
    if (given.length === 0) return undefined;
    if (!given.includes(label)) return 0;
    if (given.length === 1) return 1;
    return given[0] === label ? BEST_GUESS : (1 - BEST_GUESS) / (given.length - 1);
  });
}

/** Stochastic gradient descent. Dropping features at random stops any one word from carrying an example. */
export function fit(examples: Row[]): Weights {
  const random = seededRandom(TRAINING.seed);
  const weights: Weights = new Map();
  const rows = examples.map((example) => ({ features: [...example.features], wanted: wantedOutputs(example) }));

  for (let epoch = 0; epoch < TRAINING.epochs; epoch++) {
    const rate = TRAINING.rate * (1 - epoch / TRAINING.epochs);
    const shuffled = rows.map((row) => ({ row, order: random() })).sort((a, b) => a.order - b.order);
    for (const { row } of shuffled) {
      const features = new Map(row.features.filter(([feature]) => feature === "bias" || random() >= TRAINING.dropout));
      const errors = probabilities(weights, features).map((share, output) => share - (row.wanted[output] ?? share));
      for (const [feature, value] of features) {
        const old = weights.get(feature);
        weights.set(
          feature,
          errors.map((error, output) => (old?.[output] ?? 0) * (1 - rate * TRAINING.decay) - rate * error * value),
        );
      }
    }
  }
  return weights;
}
