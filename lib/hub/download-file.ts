import { existsSync } from "node:fs";
import { readdir, rename, rm } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describeFile } from "./describe-file";
import { diskError, DownloadError } from "./download-error";
import { fetchRest } from "./fetch-rest";
import { fileSize } from "./file-size";
import type { DownloadProgress, HubFile } from "./hub";
import { localPath } from "./local-path";
import { matchesFacts } from "./matches-facts";
import { unreachable } from "./request-hub";
import { withFileLock } from "./with-file-lock";

export type { Hub } from "./hub";

const RETRY_DELAYS_MS = [200, 800];
const DESCRIBE_MS = 30_000;

interface Download extends HubFile {
  modelDir: string;
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: DownloadProgress) => void) | undefined;
}

async function partsOf(target: string): Promise<string[]> {
  const folder = path.dirname(target);
  const files = (await readdir(folder)).map((name) => path.join(folder, name));
  return files.filter((file) => file.startsWith(`${target}.part-`));
}

async function bytesKept(target: string): Promise<number> {
  const sizes = await Promise.all((await partsOf(target).catch(() => [])).map(fileSize));
  return Math.max(0, ...sizes);
}

async function attempt(download: Download, target: string, signal: AbortSignal): Promise<void> {
  if (existsSync(target)) return;
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), DESCRIBE_MS);
  const facts = await describeFile(download, AbortSignal.any([signal, late.signal])).finally(() => clearTimeout(timer));
  // The digest is in the name, so that a file that has changed on the hub is never joined to its old beginning.
  const part = `${target}.part-${facts.digest?.slice(0, 16) ?? facts.size}`;
  for (const old of await partsOf(target)) if (old !== part) await rm(old, { force: true });

  const report = (step: DownloadProgress["step"]) => (doneBytes: number) =>
    download.onProgress?.({ step, doneBytes, totalBytes: facts.size });
  await fetchRest(download, { part, size: facts.size, signal, onBytes: report("downloading") });
  if (await matchesFacts(part, facts, { signal, onBytes: report("checking") })) return rename(part, target);
  await rm(part, { force: true });
  const advice = "Try again, or set HF_ENDPOINT to another mirror.";
  throw new DownloadError("passing", `${download.file} arrived damaged, and was thrown away. ${advice}`);
}

/**
 * Gives the local path of a hub's file. A file gets that name only once it is whole and checked. @huggingface/hub would
 * start a cut download of gigabytes again, and neither it nor node-llama-cpp's downloader compares the checksum.
 */
export async function downloadFile(download: Download): Promise<string> {
  const { modelDir, signal, onProgress, hub } = download;
  const target = localPath(modelDir, download.repo, download.file);
  if (existsSync(target)) return target;
  if (!URL.canParse(hub.endpoint)) throw unreachable(`"${hub.endpoint}"`, undefined);
  const onWait = async () =>
    onProgress?.({ step: "downloading", doneBytes: await bytesKept(target), totalBytes: null });

  let mostKept = await bytesKept(target);
  for (let failures = 0; ;) {
    try {
      await withFileLock(target, { signal, onWait }, (held) => attempt(download, target, held));
      return target;
    } catch (error) {
      signal?.throwIfAborted();
      if (!(error instanceof DownloadError) || error.fault !== "passing") throw diskError(error, modelDir);
      // A poor connection that still gets further each time is worth following to the end.
      const kept = await bytesKept(target);
      if (kept > mostKept) [mostKept, failures] = [kept, 0];
      const delay = RETRY_DELAYS_MS[failures++];
      if (delay === undefined) throw error;
      await sleep(delay);
    }
  }
}
