import pino from "pino";
import { createEncoder } from "@/lib/encoder/create-encoder";
import type { Encoder } from "@/lib/encoder/encoder";
import { defaultModelDir } from "@/lib/runtime/default-folders";

/** Runs `work` with the real encoder, which is downloaded if need be. */
export async function withEncoder<T>(work: (encoder: Encoder) => Promise<T>): Promise<T> {
  const encoder = createEncoder({
    modelDir: process.env.MODEL_DIR || defaultModelDir,
    hub: { endpoint: process.env.HF_ENDPOINT || "https://huggingface.co", token: process.env.HF_TOKEN },
    logger: pino({ level: "warn" }),
  });
  try {
    await encoder.settled();
    if (encoder.state() !== "ready")
      throw new Error("The sentence encoder could not be loaded. Check the network, or set HF_ENDPOINT to a mirror.");
    return await work(encoder);
  } finally {
    await encoder.close();
  }
}

export const NO_ENCODER: Encoder = {
  state: () => "off",
  embed: () => Promise.resolve(null),
  settled: () => Promise.resolve(),
  close: () => Promise.resolve(),
};
