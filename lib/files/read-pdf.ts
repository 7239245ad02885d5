import { fork } from "node:child_process";
import { LIMITS } from "@/lib/protocol/limits";
import { workerEntry } from "@/lib/runtime/worker-entry";
import { inTurn } from "./in-turn";

export interface PdfCaps {
  /** No more pages are read once there is this much text. */
  maxChars: number;
  seconds: number;
  memoryBytes: number;
}

export type PdfOutcome =
  { pages: string[]; pageCount: number } | { failure: "encrypted" | "broken" | "slow" | "large" };

const CAPS: PdfCaps = {
  maxChars: LIMITS.attachmentChars,
  seconds: LIMITS.pdfSeconds,
  memoryBytes: LIMITS.pdfMemoryBytes,
};
/** The process stops itself at its cap. This much later it is taken to be stuck. */
const GRACE_SECONDS = 10;

const queue = inTurn();

function readInProcess(data: Uint8Array, caps: PdfCaps): Promise<PdfOutcome> {
  const { file, argv } = workerEntry("lib/files/pdf.worker.ts");
  return new Promise((resolve, reject) => {
    const child = fork(file, [...argv, JSON.stringify(caps)], {
      execArgv: [],
      stdio: ["pipe", "ignore", "inherit", "ipc"],
      timeout: (caps.seconds + GRACE_SECONDS) * 1000,
      killSignal: "SIGKILL",
    });
    child.on("message", (outcome) => resolve(outcome as PdfOutcome));
    child.on("error", reject);
    child.on("close", (code) => {
      if (code === null) resolve({ failure: child.killed ? "slow" : "large" });
      else reject(new Error(`The PDF reader ended with code ${code}.`));
    });
    // A process that has died is reported above.
    child.stdin?.on("error", () => {}).end(data);
  });
}

/** Each page's text. PDFs are read one at a time, each in a process of its own, so none can harm the server. */
export const readPdf = (data: Uint8Array, caps: Partial<PdfCaps> = {}) =>
  queue("pdf", () => readInProcess(data, { ...CAPS, ...caps }));
