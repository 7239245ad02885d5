import { toAppError } from "@/lib/protocol/app-error";
import type { ModelState } from "@/lib/protocol/model-status";
import { modelSource } from "./model-source";
import type { Preparation } from "./preparation";
import { prepareModelFile } from "./prepare-model-file";

interface Download {
  state: ModelState;
  stop: AbortController;
  ended: Promise<unknown>;
}

/** Fetches models without loading them. A download is remembered while it runs, and after it fails. */
export function createDownloads(place: Pick<Preparation, "modelDir" | "hub">) {
  const downloads = new Map<string, Download>();

  function start(source: string): void {
    if (downloads.get(source)?.state.state === "preparing") return;
    const download: Download = {
      state: { state: "preparing", step: "downloading", done_bytes: 0, total_bytes: null },
      stop: new AbortController(),
      ended: Promise.resolve(),
    };
    downloads.set(source, download);
    download.ended = prepareModelFile(modelSource(source), {
      ...place,
      signal: download.stop.signal,
      report: (step, done_bytes, total_bytes) =>
        (download.state = { state: "preparing", step, done_bytes, total_bytes }),
    }).then(
      () => downloads.delete(source),
      (error: unknown) => (download.state = { state: "failed", message: toAppError(error).message }),
    );
  }

  /** What has arrived is kept, so that the next download resumes. */
  async function cancel(source: string): Promise<void> {
    const download = downloads.get(source);
    download?.stop.abort();
    await download?.ended;
    if (downloads.get(source) === download) downloads.delete(source);
  }

  return {
    start,
    cancel,
    state: (source: string) => downloads.get(source)?.state,
    close: () => Promise.all([...downloads.keys()].map(cancel)),
  };
}
