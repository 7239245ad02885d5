import type { RequestEvent } from "../insights-port";

/** Which server recorded something, and its place in that server's order. It makes a second write harmless. */
export interface Stamp {
  writer: string;
  sequence: number;
}

/** An event that waits to be written. */
export interface Entry extends Stamp {
  owner: string;
  requestId: string;
  at: number;
  event: RequestEvent;
}
