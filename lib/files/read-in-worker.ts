import { fork } from "node:child_process";
import { LIMITS } from "@/lib/protocol/limits";
import { inTurn } from "@/lib/runtime/in-turn";
import { workerEntry } from "@/lib/runtime/worker-entry";
import type { Outcome } from "./reading";

export interface Job {
  name: string;
  seconds: number;
  memoryBytes: number;
}

const CAPS = { seconds: LIMITS.documentSeconds, memoryBytes: LIMITS.documentMemoryBytes };
/** The process stops itself at its cap. This much later it is taken to be stuck. */
const GRACE_SECONDS = 10;

const queue = inTurn();

function readInProcess(data: Uint8Array, job: Job): Promise<Outcome> {
  const { file, argv } = workerEntry("lib/files/document.worker.ts");
  return new Promise((resolve, reject) => {
    const child = fork(file, [...argv, JSON.stringify(job)], {
      execArgv: [],
      stdio: ["pipe", "ignore", "inherit", "ipc"],
      timeout: (job.seconds + GRACE_SECONDS) * 1000,
      killSignal: "SIGKILL",
    });
    child.on("message", (outcome) => resolve(outcome as Outcome));
    child.on("error", reject);
    child.on("close", (code) => {
      if (code === null) resolve({ failure: child.killed ? "slow" : "large" });
      else reject(new Error(`The document reader ended with code ${code}.`));
    });
    // A process that has died is reported above.
    child.stdin?.on("error", () => {}).end(data);
  });
}

/** Files are read one at a time, each in a process of its own, so none can harm the server. */
export const readInWorker = (name: string, data: Uint8Array, caps: Partial<Job> = {}) =>
  queue("document", () => readInProcess(data, { name, ...CAPS, ...caps }));
