import { CLASSIFIED_WORDS } from "@/lib/clarification/detect/classifier/classify";
import { featuresOf } from "@/lib/clarification/detect/classifier/features";
import { readRequest } from "@/lib/clarification/detect/read-request";
import type { Encoder } from "@/lib/encoder/encoder";
import type { Example } from "./build-examples";
import type { Sample } from "./fit-network";
import { isTuningRow, readRows } from "./read-rows";

const PARAPHRASE = 0.9;

function cosine(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] ?? 0) * (b[i] ?? 0);
  return sum;
}

/** Drops whatever is close in meaning to a dev row that was read, since the writing may have echoed it. */
export async function embedExamples(examples: Example[], dataDir: string, encoder: Encoder): Promise<Sample[]> {
  async function embed(texts: string[]) {
    const vectors = await encoder.embed(texts);
    if (!vectors) throw new Error("The sentence encoder stopped during training. Run the training again.");
    return vectors;
  }
  const read = readRows(dataDir, "dev")
    .filter(isTuningRow)
    .map(readRequest)
    .filter(({ words }) => words.length <= CLASSIFIED_WORDS.most);
  const taboo = await embed(read.map(({ text }) => text));
  const vectors = await embed(examples.map(({ passage }) => passage.text));
  return examples.flatMap(({ passage, label }, index) => {
    const vector = vectors[index];
    const isFresh = vector && taboo.every((other) => cosine(vector, other) < PARAPHRASE);
    return isFresh ? [{ features: featuresOf(passage), vector, label }] : [];
  });
}
