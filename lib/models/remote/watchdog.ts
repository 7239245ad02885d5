import { ServerFault } from "./server-fault";

/** Silence is counted in ticks, so that a stall of this process, however long, counts as only one. */
const TICKS = 10;

/** One call's signal. It fires with the caller's, or with a `silent` fault when the server takes too long. */
export class Watchdog {
  /** While the reader is busy, silence is not the server's fault. */
  paused = false;
  private readonly controller = new AbortController();
  readonly signal = this.controller.signal;
  private timer: NodeJS.Timeout | undefined;
  private ms = 0;
  private ticks = 0;
  private readonly follow = () => this.controller.abort(this.outer?.reason);

  constructor(
    ms: number,
    private readonly outer: AbortSignal | undefined,
  ) {
    outer?.throwIfAborted();
    outer?.addEventListener("abort", this.follow, { once: true });
    this.allow(ms);
  }

  allow(ms: number): void {
    this.ticks = 0;
    if (ms === this.ms) return void this.timer?.refresh();
    this.ms = ms;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      if (this.paused || ++this.ticks < TICKS) this.timer?.refresh();
      else this.controller.abort(new ServerFault("silent", String(Math.ceil(ms / 1000))));
    }, ms / TICKS).unref();
  }

  release(): void {
    clearTimeout(this.timer);
    this.outer?.removeEventListener("abort", this.follow);
  }
}
