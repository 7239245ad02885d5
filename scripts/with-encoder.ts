import { createEncoder } from "@/lib/encoder/create-encoder";
import type { Encoder } from "@/lib/encoder/encoder";

/** Runs `work` with the real encoder, and fails if that cannot load, since figures without it would mislead. */
export async function withEncoder<T>(work: (encoder: Encoder) => Promise<T>): Promise<T> {
  let cause = "";
  const encoder = createEncoder({ onFailure: (reason) => (cause = reason) });
  try {
    await encoder.settled();
    if (encoder.state() !== "ready") throw new Error(`The encoder could not be loaded. ${cause}`);
    return await work(encoder);
  } finally {
    await encoder.close();
  }
}
