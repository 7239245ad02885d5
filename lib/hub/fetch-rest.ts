import { open } from "node:fs/promises";
import { resolvePath } from "./describe-file";
import { DownloadError } from "./download-error";
import { fileSize } from "./file-size";
import type { HubFile } from "./hub";
import { requestHub } from "./request-hub";

const STALL_MS = 60_000;

interface Transfer {
  part: string;
  size: number | null;
  signal: AbortSignal;
  onBytes: (done: number) => void;
}

/** Adds to `part` whatever it still lacks. */
export async function fetchRest(file: HubFile, { part, size, signal, onBytes }: Transfer): Promise<void> {
  const kept = await fileSize(part);
  if (size !== null && kept > 0 && kept >= size) return;
  const cut = (cause?: unknown) =>
    new DownloadError("passing", `The download of ${file.file} was cut short. Try again, and it will resume.`, cause);
  const stalled = new AbortController();
  const stall = setTimeout(() => stalled.abort(), STALL_MS);
  try {
    const { response } = await requestHub({
      hub: file.hub,
      path: resolvePath(file),
      signal: AbortSignal.any([signal, stalled.signal]),
      headers: kept > 0 && size !== null ? { range: `bytes=${kept}-` } : {},
    });
    const reader = response.body?.getReader();
    // A server may ignore Range and send the whole file.
    let done = response.status === 206 ? kept : 0;
    const handle = await open(part, done > 0 ? "a" : "w");
    try {
      while (reader && done <= (size ?? Infinity)) {
        const { value } = await reader.read().catch((error: unknown) => Promise.reject(cut(error)));
        if (!value) break;
        await handle.appendFile(value);
        stall.refresh();
        onBytes((done += value.length));
      }
      await handle.sync();
    } finally {
      await handle.close();
    }
    if (size !== null && done < size) throw cut();
  } finally {
    clearTimeout(stall);
    stalled.abort();
  }
}
