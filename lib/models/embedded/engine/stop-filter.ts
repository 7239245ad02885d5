import { heldBack } from "../../held-back";

/** Passes streamed text on up to the first stop sequence, however the chunks divide it. */
export class StopFilter {
  stopped = false;
  private pending = "";
  private readonly stops: string[];

  constructor(stops: string[]) {
    this.stops = stops.filter(Boolean);
  }

  push(chunk: string): string {
    if (this.stopped) return "";
    const text = this.pending + chunk;
    const first = Math.min(...this.stops.map((stop) => text.indexOf(stop)).filter((index) => index >= 0));
    this.stopped = first < Infinity;
    const end = this.stopped ? first : text.length - heldBack(text, this.stops);
    this.pending = this.stopped ? "" : text.slice(end);
    return text.slice(0, end);
  }

  end(): string {
    return this.pending;
  }
}
