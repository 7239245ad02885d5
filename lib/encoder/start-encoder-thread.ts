import { Worker } from "node:worker_threads";
import { workerEntry } from "@/lib/runtime/worker-entry";
import type { EncoderData, EncoderReply, EncoderRequest, ReplyTo } from "./encoder-messages";
import { createGate, shutGateAndWait } from "./native-gate";

export interface EncoderThread {
  /** True once it can read; false if it ended first. */
  started: Promise<boolean>;
  /** Settles when the thread has ended, with the error that ended it, if any. */
  ended: Promise<Error | undefined>;
  run<Request extends EncoderRequest>(request: Request): Promise<ReplyTo<Request> | null>;
}

export function startEncoderThread(folder: string): EncoderThread {
  const gate = createGate();
  const { file, argv } = workerEntry("lib/encoder/encoder.worker.ts");
  const worker = new Worker(file, {
    argv,
    execArgv: [],
    workerData: { folder, gate } satisfies EncoderData,
    resourceLimits: { maxYoungGenerationSizeMb: 2 },
  });
  const waiting: ((output: ReplyTo<EncoderRequest> | null) => void)[] = [];
  let open = true;

  const beforeProcessEnds = () => shutGateAndWait(gate);
  process.on("exit", beforeProcessEnds);

  const ended = new Promise<Error | undefined>((resolve) => {
    let failure: Error | undefined;
    worker.on("error", (error) => (failure = error));
    worker.on("exit", () => {
      open = false;
      process.off("exit", beforeProcessEnds);
      for (const settle of waiting) settle(null);
      resolve(failure);
    });
  });
  const started = new Promise<boolean>((resolve) => {
    void ended.then(() => resolve(false));
    worker.on("message", (reply: EncoderReply) => {
      if (reply === "ready") resolve(true);
      else waiting.shift()?.(reply);
      // An idle encoder must not keep the process alive.
      if (open && waiting.length === 0) worker.unref();
    });
  });

  return {
    started,
    ended,
    run<Request>(request: Request) {
      if (!open) return Promise.resolve(null);
      worker.ref();
      worker.postMessage(request);
      return new Promise<ReplyTo<Request> | null>((resolve) =>
        waiting.push((output) => resolve(output as ReplyTo<Request> | null)),
      );
    },
  };
}
