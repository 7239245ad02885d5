import { setTimeout as sleep } from "node:timers/promises";
import { downloadFile, type Hub } from "@/lib/hub/download-file";
import { describeError } from "@/lib/runtime/describe-error";
import type { Logger } from "@/lib/runtime/logger";
import type { ReaderFiles } from "./load-reader";

const REPO = "Xenova/all-MiniLM-L6-v2";
/** Searches wait for the download until it is this old. After that they go ahead without the reader. */
const PATIENCE_MS = 10_000;
const RETRY_MS = 10 * 60_000;

export interface ReaderDownload {
  /** Undefined while the files are on their way, or cannot be had. The first call starts the download. */
  files(): Promise<ReaderFiles | undefined>;
  stop(): void;
}

export function readerDownload({
  logger,
  ...from
}: {
  modelDir: string;
  hub: Hub;
  logger: Pick<Logger, "warn">;
}): ReaderDownload {
  const stopped = new AbortController();
  const get = (file: string) => downloadFile({ ...from, repo: REPO, file, signal: stopped.signal });
  let files: ReaderFiles | undefined;
  let waited: Promise<unknown> | undefined;

  async function download() {
    try {
      files = { tokenizer: await get("tokenizer.json"), network: await get("onnx/model_quantized.onnx") };
    } catch (error) {
      if (stopped.signal.aborted) return;
      logger.warn({ error: describeError(error) }, `${REPO} is not here, so passages are found by their words alone.`);
      setTimeout(() => (waited = undefined), RETRY_MS).unref();
    }
  }

  return {
    async files() {
      await (waited ??= Promise.race([download(), sleep(PATIENCE_MS, undefined, { ref: false })]));
      return files;
    },
    stop: () => stopped.abort(),
  };
}
