import { buffer } from "node:stream/consumers";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { workerEntry } from "@/lib/runtime/worker-entry";
import { readDocument } from "./read-document";
import type { Job } from "./read-in-worker";
import type { Outcome } from "./reading";

const WATCH_MS = 20;

/** A thread's own limits leave out buffers, which is where a stream unpacks to. So this watches the whole process. */
async function supervise({ name, seconds, memoryBytes }: Job): Promise<Outcome> {
  const data = new Uint8Array(await buffer(process.stdin));
  const { file, argv } = workerEntry("lib/files/document.worker.ts");
  return new Promise((resolve, reject) => {
    new Worker(file, { argv, workerData: { name, data }, transferList: [data.buffer] })
      .on("message", resolve)
      .on("error", (error: NodeJS.ErrnoException) =>
        error.code === "ERR_WORKER_OUT_OF_MEMORY" ? resolve({ failure: "large" }) : reject(error),
      );
    setTimeout(() => resolve({ failure: "slow" }), seconds * 1000);
    setInterval(() => process.memoryUsage.rss() > memoryBytes && resolve({ failure: "large" }), WATCH_MS);
  });
}

if (isMainThread) {
  // An ordinary exit would wait for the thread.
  const end = () => process.kill(process.pid, "SIGKILL");
  process.on("disconnect", end);
  process.send?.(await supervise(JSON.parse(process.argv.at(-1) ?? "") as Job), end);
} else {
  // PDF.js leaves some behind on a damaged file, which it also reports in the ordinary way.
  process.on("unhandledRejection", () => {});
  const { name, data } = workerData as { name: string; data: Uint8Array };
  parentPort?.postMessage(await readDocument(name, data));
}
