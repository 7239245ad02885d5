import { buffer } from "node:stream/consumers";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { workerEntry } from "@/lib/runtime/worker-entry";
import { loadPdfReader } from "./load-pdf-reader";
import type { PdfCaps, PdfOutcome } from "./read-pdf";

const WATCH_MS = 20;

async function extract({ data, maxChars }: { data: Uint8Array; maxChars: number }): Promise<PdfOutcome> {
  const openPdf = await loadPdfReader();
  try {
    const pdf = await openPdf(data, { verbosity: 0 });
    const pages: string[] = [];
    for (let chars = 0; pages.length < pdf.numPages && chars <= maxChars;) {
      const { items } = await (await pdf.getPage(pages.length + 1)).getTextContent();
      const lines = items.map((item) => ("str" in item ? item.str + (item.hasEOL ? "\n" : "") : ""));
      const text = lines
        .join("")
        .trim()
        .slice(0, maxChars + 1);
      pages.push(text);
      chars += text.length;
    }
    return { pages, pageCount: pdf.numPages };
  } catch (error) {
    return { failure: error instanceof Error && error.name === "PasswordException" ? "encrypted" : "broken" };
  }
}

/** A thread's own limits leave out buffers, which is where a stream unpacks to. So this watches the whole process. */
async function supervise({ maxChars, seconds, memoryBytes }: PdfCaps): Promise<PdfOutcome> {
  const data = new Uint8Array(await buffer(process.stdin));
  const { file, argv } = workerEntry("lib/files/pdf.worker.ts");
  return new Promise((resolve, reject) => {
    new Worker(file, { argv, workerData: { data, maxChars }, transferList: [data.buffer] })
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
  process.send?.(await supervise(JSON.parse(process.argv.at(-1) ?? "") as PdfCaps), end);
} else {
  // PDF.js leaves some behind on a damaged file, which it also reports in the ordinary way.
  process.on("unhandledRejection", () => {});
  parentPort?.postMessage(await extract(workerData as Parameters<typeof extract>[0]));
}
