import { BUCKETS, CLASSES, features, type ReplyClass } from "@/lib/clarification/replies/classifier/features";
import { probabilities } from "@/lib/clarification/replies/classifier/probabilities";

export interface Example {
  words: string[];
  name: ReplyClass;
}

const EPOCHS = 30;
const RATE = 1;
const DECAY = 2e-4;
/** Leaving out n-grams at random stops the model from leaning on any one of them. */
const DROPOUT = 0.25;

/** Softmax regression by stochastic gradient descent. The same examples and seed give the same weights. */
export function fitSoftmax(examples: Example[], seed: number): Float64Array {
  const random = seededRandom(seed);
  const weights = new Float64Array(BUCKETS * CLASSES.length);
  const sizes = CLASSES.map((name) => examples.filter((example) => example.name === name).length);
  const rows = examples.map(({ words, name }) => ({ values: [...features(words)], column: CLASSES.indexOf(name) }));

  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const shuffled = rows.map((row) => ({ ...row, order: random() })).sort((a, b) => a.order - b.order);
    for (const { values, column } of shuffled) {
      const kept = new Map(values.filter(() => random() > DROPOUT));
      // New topics outnumber the rest many times over, so rarer classes take longer steps.
      const step = RATE * (1 - epoch / EPOCHS) * Math.sqrt(examples.length / CLASSES.length / (sizes[column] ?? 1));
      probabilities(weights, kept, 1 / (1 - DROPOUT)).forEach((share, other) => {
        const error = share - (other === column ? 1 : 0);
        for (const [bucket, value] of kept) {
          const at = bucket * CLASSES.length + other;
          weights[at] = (weights[at] ?? 0) * (1 - step * DECAY) - step * error * value;
        }
      });
    }
  }
  return weights;
}

function seededRandom(seed: number): () => number {
  let state = seed;
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}
