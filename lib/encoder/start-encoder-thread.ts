import { Worker } from "node:worker_threads";
import { workerEntry } from "@/lib/runtime/worker-entry";
import type { EncoderData, EncoderFiles, EncoderReply, EncoderRequest } from "./encoder-messages";
import { createGate, shutGateAndWait } from "./native-gate";

export interface EncoderThread {
  /** True once it can embed; false if it ended first. */
  started: Promise<boolean>;
  /** Settles when the thread has ended, with the error that ended it, if any. */
  ended: Promise<Error | undefined>;
  embed(texts: string[]): Promise<Float32Array[] | null>;
}

export function startEncoderThread(files: EncoderFiles): EncoderThread {
  const gate = createGate();
  const { file, argv } = workerEntry("lib/encoder/encoder.worker.ts");
  const worker = new Worker(file, {
    argv,
    execArgv: [],
    workerData: { files, gate } satisfies EncoderData,
    resourceLimits: { maxYoungGenerationSizeMb: 2 },
  });
  const waiting = new Map<number, (vectors: Float32Array[] | null) => void>();
  let nextId = 0;
  let open = true;

  const beforeProcessEnds = () => shutGateAndWait(gate);
  process.on("exit", beforeProcessEnds);

  const ended = new Promise<Error | undefined>((resolve) => {
    let failure: Error | undefined;
    worker.on("error", (error) => (failure = error));
    worker.on("exit", () => {
      open = false;
      process.off("exit", beforeProcessEnds);
      for (const settle of waiting.values()) settle(null);
      resolve(failure);
    });
  });
  const started = new Promise<boolean>((resolve) => {
    void ended.then(() => resolve(false));
    worker.on("message", (reply: EncoderReply) => {
      if (reply.type === "ready") resolve(true);
      else {
        waiting.get(reply.id)?.(reply.vectors);
        waiting.delete(reply.id);
      }
      // An idle encoder must not keep the process alive.
      if (open && waiting.size === 0) worker.unref();
    });
  });

  return {
    started,
    ended,
    embed(texts) {
      if (!open) return Promise.resolve(null);
      const id = nextId++;
      worker.ref();
      worker.postMessage({ id, texts } satisfies EncoderRequest);
      return new Promise((resolve) => waiting.set(id, resolve));
    },
  };
}
