import { performance } from "node:perf_hooks";

/** With no more streams than this, each token is read as it comes. */
const FEW = 8;
const REST = { msPerStream: 5, mostMs: 400 };
/** The process counts as overloaded if it worked for this share of the last stretch of at least `overMs`. */
const OVERLOADED = { share: 0.9, overMs: 20 };

/**
 * The streams that are open. In a crowd, reading each token as it comes would keep new requests from their first. So after
 * its first output a stream rests between reads, and then takes all that has arrived in one go.
 */
export class Crowd {
  size = 0;
  private measured = performance.eventLoopUtilization();
  private wasOverloaded = false;

  /** A stream rests for longer the more there are, and for longest while the process has no time to spare. */
  restMs(): number {
    if (this.size <= FEW) return 0;
    return this.isOverloaded() ? REST.mostMs : Math.min((this.size - FEW) * REST.msPerStream, REST.mostMs);
  }

  private isOverloaded(): boolean {
    const { idle, active, utilization } = performance.eventLoopUtilization(this.measured);
    if (idle + active >= OVERLOADED.overMs) {
      this.wasOverloaded = utilization >= OVERLOADED.share;
      this.measured = performance.eventLoopUtilization();
    }
    return this.wasOverloaded;
  }
}
