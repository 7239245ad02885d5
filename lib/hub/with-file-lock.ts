import { mkdir } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DownloadError } from "./download-error";

/** A holder that was killed stops refreshing its lock, and loses it after this long. */
const STALE_MS = 20_000;
const POLL_MS = 200;

interface LockOptions {
  signal?: AbortSignal | undefined;
  onWait?: () => Promise<void>;
}

/** Runs `work` in one process at a time. Its signal also fires if the lock is lost, as after a laptop's sleep. */
export async function withFileLock<T>(
  file: string,
  { signal, onWait }: LockOptions,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const { default: lockfile } = await import("proper-lockfile");
  await mkdir(path.dirname(file), { recursive: true });
  const lost = new AbortController();
  const onCompromised = () =>
    lost.abort(new DownloadError("passing", `Another process took over ${path.basename(file)}. Try again.`));
  for (;;) {
    signal?.throwIfAborted();
    const release = await lockfile
      .lock(file, { realpath: false, stale: STALE_MS, onCompromised })
      .catch((error: NodeJS.ErrnoException) => {
        if (error.code !== "ELOCKED") throw error;
      });
    if (release) {
      const held = AbortSignal.any(signal ? [signal, lost.signal] : [lost.signal]);
      try {
        return await work(held);
      } catch (error) {
        throw held.aborted ? held.reason : error;
      } finally {
        await release().catch(() => {});
      }
    }
    await onWait?.();
    await sleep(POLL_MS);
  }
}
