import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { inTurn } from "@/lib/files/in-turn";
import { workerEntry } from "@/lib/runtime/worker-entry";
import type { Search } from "./create-finder";
import type { Passage } from "./passages";

/** After this long without a search the thread ends, and its memory goes with it. */
const IDLE_MS = 10 * 60_000;

const queue = inTurn();
let thread: Worker | undefined;
let idle: NodeJS.Timeout | undefined;

function stop() {
  void thread?.terminate();
  thread = undefined;
}

/** The parts of `texts` that best answer a request. Indexing a book takes seconds, so it is done in another thread. */
export const findExcerpts = (texts: string[], search: Search): Promise<Passage[]> =>
  queue("search", async () => {
    clearTimeout(idle);
    const { file, argv } = workerEntry("lib/retrieval/retrieval.worker.ts");
    const worker = (thread ??= new Worker(file, { argv, execArgv: [] }));
    worker.ref();
    worker.postMessage({ texts, ...search });
    try {
      const [excerpts] = (await once(worker, "message")) as [Passage[]];
      worker.unref();
      idle = setTimeout(stop, IDLE_MS).unref();
      return excerpts;
    } catch (error) {
      stop();
      throw error;
    }
  });
