import { projectPath } from "@/lib/runtime/project-path";
import type { Encoder } from "./encoder";
import type { EncoderRequest } from "./encoder-messages";
import { sharedThread } from "./shared-thread";

export const ENCODER_FOLDER = projectPath("weights", "encoder");

/** A read takes about 15 ms, so this many keep the next one waiting for about as long as a person notices. */
const BUSY_FROM_READS = 4;

interface EncoderSettings {
  /** Told why, if the encoder cannot load or its thread ends. */
  onFailure?: (cause: string) => void;
  folder?: string;
}

/** Starts to load the encoder, in a thread of its own. It never throws: whatever goes wrong, it is `off`. */
export function createEncoder({ onFailure, folder = ENCODER_FOLDER }: EncoderSettings = {}): Encoder {
  let state: ReturnType<Encoder["state"]> = "loading";
  let reads = 0;
  const thread = sharedThread(folder);
  const ended = thread.ended.then((error) => {
    if (state !== "off") onFailure?.(error?.message ?? "Its thread ended.");
    state = "off";
  });
  const loading = thread.started.then(async (started) => {
    if (!started) await ended;
    else if (state === "loading") state = "ready";
  });
  const run = (request: EncoderRequest) => loading.then(() => (state === "ready" ? thread.run(request) : null));

  return {
    state: () => state,
    read(passages) {
      reads++;
      return run({ network: "encoder", passages }).finally(() => reads--);
    },
    glance: async (passages) => (await run({ network: "quick", passages }))?.heads ?? null,
    isBusy: () => reads >= BUSY_FROM_READS,
    settled: () => loading,
    close() {
      state = "off";
      return loading;
    },
  };
}
