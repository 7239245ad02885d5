import { setTimeout as sleep } from "node:timers/promises";
import { ServerFault, wordsOf } from "./server-fault";

const MAX_RETRIES = 2;
/** A person would rather be told than wait longer than this. */
const MAX_WAIT_MS = 20_000;

function mayPass(fault: ServerFault): boolean {
  if (fault.kind === "unreachable") return true;
  const { status = 0 } = fault.reply;
  if (status === 429) return !wordsOf(fault).includes("insufficient_quota");
  return status === 408 || (status >= 500 && status !== 501);
}

/** The retries of one request. */
export class Retries {
  private used = 0;

  constructor(
    private readonly firstDelayMs: number,
    private readonly signal: AbortSignal | undefined,
  ) {}

  /** Throws the error on, unless it deserves another try. Then it gives the pause to take first. */
  after(error: unknown): () => Promise<void> {
    if (!(error instanceof ServerFault) || !mayPass(error) || this.used === MAX_RETRIES) throw error;
    const backOff = this.firstDelayMs * 3 ** this.used++ * (0.75 + Math.random() / 2);
    const ms = error.reply.retryAfterMs ?? backOff;
    if (ms > MAX_WAIT_MS) throw error;
    return () => sleep(ms, undefined, { signal: this.signal }).catch(() => this.signal?.throwIfAborted());
  }
}
