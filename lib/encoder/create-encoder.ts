import { projectPath } from "@/lib/runtime/project-path";
import type { Encoder } from "./encoder";
import type { EncoderRequest } from "./encoder-messages";
import { sharedThread } from "./shared-thread";

export const ENCODER_FOLDER = projectPath("weights", "encoder");

/** A read takes about 15 ms and holds up every glance behind it. With this many waiting, a person would notice. */
const BUSY_FROM_WAITING = 12;
/** The queue shortens as soon as reads are left out, though the burst goes on. So this many keep it busy. */
const STILL_BUSY_WAITING = 4;
const BUSY_FOR_MS = 500;
/** The words of a book go a few at a time, so that a message never waits long behind them. */
const WORDS_AT_ONCE = 100;

interface EncoderSettings {
  /** Told why, if the encoder cannot load or its thread ends. */
  onFailure?: (cause: string) => void;
  folder?: string;
}

/** Starts to load the encoder, in a thread of its own. It never throws: whatever goes wrong, it is `off`. */
export function createEncoder({ onFailure, folder = ENCODER_FOLDER }: EncoderSettings = {}): Encoder {
  let state: ReturnType<Encoder["state"]> = "loading";
  let waiting = 0;
  let busyUntil = 0;
  const thread = sharedThread(folder);
  const ended = thread.ended.then((error) => {
    if (state !== "off") onFailure?.(error?.message ?? "Its thread ended.");
    state = "off";
  });
  const loading = thread.started.then(async (started) => {
    if (!started) await ended;
    else if (state === "loading") state = "ready";
  });

  const isBusy = () => performance.now() < busyUntil;

  function run<Request extends EncoderRequest>(request: Request) {
    if (++waiting >= (isBusy() ? STILL_BUSY_WAITING : BUSY_FROM_WAITING)) busyUntil = performance.now() + BUSY_FOR_MS;
    return loading.then(() => (state === "ready" ? thread.run(request) : null)).finally(() => waiting--);
  }

  return {
    state: () => state,
    read: (passages) => run({ network: "encoder", passages }),
    glance: async (passages) => (await run({ network: "quick", passages }))?.heads ?? null,
    async wordVectors(words) {
      const vectors: Float32Array[] = [];
      for (let at = 0; at < words.length; at += WORDS_AT_ONCE)
        vectors.push(...((await run({ words: words.slice(at, at + WORDS_AT_ONCE) })) ?? []));
      return vectors;
    },
    isBusy,
    settled: () => loading,
    close() {
      state = "off";
      return loading;
    },
  };
}
