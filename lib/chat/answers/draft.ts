import { AppError } from "@/lib/protocol/app-error";
import { LIMITS } from "@/lib/protocol/limits";
import type { Waiting } from "@/lib/protocol/model-status";
import type { Part } from "@/lib/protocol/part";
import { partsOf, reasoningOf, textOf } from "@/lib/protocol/read-parts";
import { arrange, withReasoning, withText } from "@/lib/protocol/write-parts";
import type { StoredMessage } from "@/lib/store/rows";

/** Each update to a reader copies the whole text. Updating less often as it grows keeps the total cost linear. */
const CHARS_PER_MS = 5000;

export const lengthOf = (message: StoredMessage) => textOf(message).length + reasoningOf(message).length;

export interface AnswerState {
  message: StoredMessage;
  waiting?: Waiting;
}

/**
 * An answer while it is written. Readers pull its newest state, and nothing is queued for them: a slow one gets larger
 * deltas, and one that never reads costs nothing.
 */
export class Draft {
  state: AnswerState;
  private readonly wakers = new Set<() => void>();
  private batch: NodeJS.Timeout | undefined;

  constructor(
    message: StoredMessage,
    readonly signal: AbortSignal,
  ) {
    this.state = { message };
  }

  get message(): StoredMessage {
    return this.state.message;
  }

  /** Ignored once the answer has ended, since the model's stream may not have noticed a Stop yet. */
  set(state: AnswerState): void {
    if (this.message.status !== "streaming") return;
    // The first text and the end are what a person waits for, so they never wait for a batch.
    const isFirst = lengthOf(this.message) === 0 || (!textOf(this.message) && textOf(state.message) !== "");
    const mayWait = !isFirst && !state.waiting && state.message.status === "streaming";
    const wait = mayWait ? Math.floor(lengthOf(state.message) / CHARS_PER_MS) : 0;
    this.state = state;
    if (wait > 0) this.batch ??= setTimeout(() => this.wakeReaders(), wait);
    else this.wakeReaders();
  }

  private wakeReaders(): void {
    clearTimeout(this.batch);
    this.batch = undefined;
    for (const wake of this.wakers) wake();
  }

  revise(change: (parts: Part[]) => Part[]): void {
    if (!this.signal.aborted) this.set({ message: { ...this.message, parts: change(this.message.parts) } });
  }

  add(...added: Part[]): void {
    this.revise((parts) => arrange(...parts, ...added));
  }

  append(text: string): void {
    this.grow(withText, text);
  }

  think(text: string): void {
    this.grow(withReasoning, text);
  }

  notice(text: string): void {
    if (!partsOf(this.message, "notice").some((each) => each.text === text)) this.add({ type: "notice", text });
  }

  /** Past the limit of an answer, it keeps what fits and throws. */
  private grow(extend: (parts: Part[], text: string) => Part[], text: string): void {
    const room = LIMITS.answerChars - lengthOf(this.message);
    this.revise((parts) => extend(parts, text.slice(0, room)));
    if (text.length <= room) return;
    throw new AppError(
      "model_failed",
      "The model went on without end, so its answer was cut off. Retry, or try another model.",
    );
  }

  async *follow(signal: AbortSignal): AsyncGenerator<AnswerState> {
    let resume = () => {};
    const wake = () => resume();
    this.wakers.add(wake);
    signal.addEventListener("abort", wake);
    try {
      while (!signal.aborted) {
        const seen = this.state;
        yield seen;
        if (seen.message.status !== "streaming") return;
        const mustWait = this.state === seen || this.batch !== undefined;
        if (mustWait && !signal.aborted) await new Promise<void>((resolve) => (resume = resolve));
      }
    } finally {
      this.wakers.delete(wake);
      signal.removeEventListener("abort", wake);
    }
  }
}
