import { LRUCache } from "lru-cache";
import type { Encoder } from "@/lib/encoder/encoder";
import { likeliest } from "@/lib/encoder/read-output";

const SAMPLES = 7;
const SAMPLE_CHARS = 300;
const KEPT_SAMPLES = 500;

/** Stretches from evenly spaced places in `texts`, so that a long text counts for more than a short one. */
function samplesOf(texts: string[]): string[] {
  const step = texts.reduce((sum, { length }) => sum + length, 0) / SAMPLES;
  const samples: string[] = [];
  let at = step / 2;
  for (const text of texts) {
    for (; at < text.length; at += step)
      samples.push(text.slice(Math.max(0, at - SAMPLE_CHARS / 2), at + SAMPLE_CHARS / 2));
    at -= text.length;
  }
  // A slice would keep its whole text in memory for as long as it is kept itself.
  return structuredClone(samples);
}

/** Gives a check of whether the encoder takes most of some texts for English. It reads each stretch only once. */
export function englishCheck(encoder: Encoder): (texts: string[]) => Promise<boolean> {
  const languages = new LRUCache<string, string>({
    max: KEPT_SAMPLES,
    async fetchMethod(text) {
      const heads = await encoder.glance([{ role: "message", text, mostTokens: 64 }]);
      return heads ? likeliest(heads.language)[0] : undefined;
    },
  });
  return async (texts) => {
    let english = 0;
    for (const sample of samplesOf(texts)) if ((await languages.fetch(sample)) === "en") english++;
    return english > SAMPLES / 2;
  };
}
