import type { Encoder } from "@/lib/encoder/encoder";
import { likeliest } from "@/lib/encoder/read-output";

const SAMPLES = 7;
const SAMPLE_CHARS = 300;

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
  return samples;
}

/** Whether the encoder takes most of `texts` for English. */
export async function isEnglish(encoder: Encoder, texts: string[]): Promise<boolean> {
  let english = 0;
  for (const text of samplesOf(texts)) {
    const heads = await encoder.glance([{ role: "message", text, mostTokens: 64 }]);
    if (heads && likeliest(heads.language)[0] === "en") english++;
  }
  return english > SAMPLES / 2;
}
