import { fork, type ChildProcess } from "node:child_process";
import type { Encoder } from "@/lib/encoder/encoder";
import { inTurn } from "@/lib/runtime/in-turn";
import type { Logger } from "@/lib/runtime/logger";
import { workerEntry } from "@/lib/runtime/worker-entry";
import type { Search } from "./create-finder";
import { englishCheck } from "./english-check";
import type { Passage } from "./passages";
import type { ReaderDownload } from "./reader-download";
import type { FromSearcher, Job, ResultOf, ToSearcher } from "./search-messages";

/** After this long without a search the process ends, and its memory goes with it. */
const IDLE_MS = 10 * 60_000;

export interface Retriever {
  /** The parts of `texts` that best answer a request. */
  find(texts: string[], search: Search): Promise<Passage[]>;
  /** The reader's vector for each of some English phrases. There are none without the reader. */
  meanings(phrases: string[]): Promise<Float32Array[]>;
  close(): void;
}

interface Deps {
  encoder: Encoder;
  logger: Pick<Logger, "warn">;
  reader?: ReaderDownload | undefined;
}

/** A search takes seconds, and onnxruntime loads only once in a process. So searches have a process of their own. */
export function createRetriever({ encoder, logger, reader }: Deps): Retriever {
  const queue = inTurn();
  const isEnglish = englishCheck(encoder);
  let running: ChildProcess | undefined;
  let idle: NodeJS.Timeout | undefined;

  function start(): ChildProcess {
    const { file, argv } = workerEntry("lib/retrieval/retrieval.worker.ts");
    return fork(file, argv, { execArgv: [], serialization: "advanced", stdio: ["ignore", "ignore", "inherit", "ipc"] });
  }

  function stop() {
    running?.kill("SIGKILL");
    running = undefined;
  }

  async function run<Wanted extends Job>(job: Wanted): Promise<ResultOf<Wanted>> {
    clearTimeout(idle);
    const child = running?.connected ? running : (running = start());
    // A failed send means that the process has ended, which is reported below.
    const send = (message: ToSearcher) => child.send(message, () => {});
    child.ref();
    try {
      return await new Promise((resolve, reject) => {
        child.on("error", reject);
        child.on("exit", (code, signal) => reject(new Error(`The search for passages ended with ${signal ?? code}.`)));
        child.on("message", (message: FromSearcher) => {
          if (message.type === "done") resolve(message.result as ResultOf<Wanted>);
          else if (message.type === "words")
            encoder.wordVectors(message.words).then((vectors) => send({ type: "vectors", vectors }), reject);
          else logger.warn({ cause: message.cause }, "The reader failed, so passages are found by their words alone.");
        });
        send(job);
      });
    } finally {
      for (const event of ["error", "exit", "message"]) child.removeAllListeners(event);
      // An idle process must not keep this one alive.
      child.unref();
      child.channel?.unref();
      idle = setTimeout(stop, IDLE_MS).unref();
    }
  }

  return {
    async find(texts, search) {
      // The reader knows only English. The encoder's words work in any of its languages, and from one to another.
      const canRead = reader && (await isEnglish([search.text])) && (await isEnglish(texts));
      const files = canRead ? await reader.files() : undefined;
      return queue("search", () => run({ type: "search", texts, search, reader: files }));
    },
    async meanings(phrases) {
      const files = await reader?.files();
      return files ? queue("search", () => run({ type: "meanings", phrases, reader: files })) : [];
    },
    close() {
      reader?.stop();
      stop();
    },
  };
}
