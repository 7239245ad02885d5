import { describeError } from "@/lib/runtime/describe-error";
import type { Logger } from "@/lib/runtime/logger";

const BATCH_MS = 500;
const RETRY_MS = 2000;
/** On SQLite a turn's write can wait behind one batch, so a batch is kept short. */
const BATCH_SIZE = 100;
/** While the database is away, memory is worth more than figures. */
const MAX_WAITING = 20_000;

/** Writes items in the background, in order and in batches. A batch that fails is tried again. */
export function createQueue<T>(write: (batch: T[]) => Promise<void>, logger: Logger) {
  const waiting: T[] = [];
  let [added, written, dropped, closed] = [0, 0, 0, false];
  let timer: { handle: NodeJS.Timeout; delay: number } | undefined;
  let writing = Promise.resolve();

  function schedule(delay: number): void {
    if (closed || (timer && timer.delay <= delay)) return;
    clearTimeout(timer?.handle);
    timer = { delay, handle: setTimeout(() => void flush(), delay).unref() };
  }

  async function writeUpTo(last: number): Promise<void> {
    try {
      while (written < last) {
        const batch = waiting.slice(0, BATCH_SIZE);
        await write(batch);
        waiting.splice(0, batch.length);
        written += batch.length;
      }
    } catch (error) {
      logger.warn({ error: describeError(error), waiting: waiting.length }, "Insights could not be saved yet");
      schedule(RETRY_MS);
    }
    if (dropped > 0) logger.warn({ dropped }, "Insights fell behind, so some events were not kept");
    dropped = 0;
  }

  /** Settles once all that was added before has been written, or has failed to be. It never rejects. */
  function flush(): Promise<void> {
    clearTimeout(timer?.handle);
    timer = undefined;
    const last = added;
    return (writing = writing.then(() => writeUpTo(last)));
  }

  return {
    flush,
    /** An item stays here until its write is known to have ended. */
    waiting: waiting as readonly T[],

    add(item: T, urgent: boolean): void {
      if (waiting.length < MAX_WAITING) {
        waiting.push(item);
        added++;
      } else dropped++;
      schedule(urgent ? 0 : BATCH_MS);
    },

    close(): Promise<void> {
      closed = true;
      return flush();
    },
  };
}
