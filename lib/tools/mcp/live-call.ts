import type { CallToolRequestParams, ElicitResult } from "@modelcontextprotocol/client";
import { LIMITS } from "@/lib/protocol/limits";
import type { Lease } from "./connection-pool";
import { isRefusal } from "./explain-failure";

/** The step loop keeps the time itself, since waits on a card do not count. */
const NO_TIMEOUT_MS = 2 ** 31 - 1;

type CallEvent =
  | { type: "question"; params: unknown; respond: (result: ElicitResult) => void }
  | { type: "returned"; result: unknown }
  | { type: "threw"; error: unknown };

/** One request to a server. On the 2025 protocol it stays open while the person answers the server's question. */
export class LiveCall {
  /** The server has replied, or has gone. */
  isOver = false;
  private readonly events: CallEvent[] = [];
  private readonly stop = new AbortController();
  private wake = () => {};
  private respond: ((result: ElicitResult) => void) | undefined;
  private expiry: NodeJS.Timeout | undefined;

  constructor({ connection, release }: Lease, params: CallToolRequestParams) {
    connection.onQuestion = (question) =>
      new Promise((respond) => {
        if (this.events.length >= LIMITS.toolQuestions) respond({ action: "cancel" });
        else this.push({ type: "question", params: question, respond });
      });
    const end = (event: CallEvent, isSound: boolean) => {
      this.isOver = true;
      release(isSound && !this.stop.signal.aborted);
      this.push(event);
    };
    connection.client
      .callTool(params, { signal: this.stop.signal, timeout: NO_TIMEOUT_MS, allowInputRequired: true })
      .then(
        (result) => end({ type: "returned", result }, true),
        (error: unknown) => end({ type: "threw", error }, isRefusal(error)),
      );
  }

  private push(event: CallEvent): void {
    this.events.push(event);
    this.wake();
  }

  /** What the server does next. If `signal` is aborted meanwhile, the call is cancelled. */
  async next(signal: AbortSignal): Promise<CallEvent> {
    const cancel = () => this.cancel();
    signal.addEventListener("abort", cancel);
    if (signal.aborted) cancel();
    let event: CallEvent | undefined;
    while (!(event = this.events.shift())) await new Promise<void>((resolve) => (this.wake = resolve));
    signal.removeEventListener("abort", cancel);
    this.respond = event.type === "question" ? event.respond : undefined;
    return event;
  }

  /** Starts again the time that a person has for one card. */
  waitForPerson(onExpiry: () => void): void {
    clearTimeout(this.expiry);
    this.expiry = setTimeout(onExpiry, LIMITS.toolCardMinutes * 60_000).unref();
  }

  answer(result: ElicitResult): void {
    clearTimeout(this.expiry);
    this.respond?.(result);
    this.respond = undefined;
  }

  cancel(): void {
    this.answer({ action: "cancel" });
    if (!this.isOver) this.stop.abort("Cancelled by the person, or out of time.");
  }
}
