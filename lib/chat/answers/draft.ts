import { AppError } from "@/lib/protocol/app-error";
import { LIMITS } from "@/lib/protocol/limits";
import type { Metadata } from "@/lib/protocol/message";
import type { Waiting } from "@/lib/protocol/model-status";
import type { StoredMessage } from "@/lib/store/rows";

/** Each update to a reader copies the whole text. Updating less often as it grows keeps the total cost linear. */
const CHARS_PER_MS = 5000;

export const lengthOf = ({ content, metadata }: StoredMessage) => content.length + (metadata.reasoning?.length ?? 0);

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
    /** How long to hold new text back, so that readers get several tokens in one event. */
    private readonly batchMs: () => number,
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
    const isFirst = lengthOf(this.message) === 0 || (!this.message.content && state.message.content !== "");
    const mayWait = !isFirst && !state.waiting && state.message.status === "streaming";
    const wait = mayWait ? Math.max(this.batchMs(), Math.floor(lengthOf(state.message) / CHARS_PER_MS)) : 0;
    this.state = state;
    if (wait > 0) this.batch ??= setTimeout(() => this.wakeReaders(), wait);
    else this.wakeReaders();
  }

  private wakeReaders(): void {
    clearTimeout(this.batch);
    this.batch = undefined;
    for (const wake of this.wakers) wake();
  }

  /** Past the limit of an answer, it keeps what fits and throws. */
  revise(change: { content?: string; metadata?: Metadata }): void {
    if (this.signal.aborted) return;
    const { content = this.message.content, metadata } = change;
    const message = { ...this.message, content, metadata: { ...this.message.metadata, ...metadata } };
    if (lengthOf(message) <= LIMITS.answerChars) return this.set({ message });

    const reasoning = message.metadata.reasoning?.slice(0, LIMITS.answerChars - this.message.content.length);
    const fits = content.slice(0, LIMITS.answerChars - (reasoning?.length ?? 0));
    this.set({ message: { ...message, content: fits, metadata: { ...message.metadata, reasoning } } });
    throw new AppError(
      "model_failed",
      "The model went on without end, so its answer was cut off. Retry, or try another model.",
    );
  }

  append(text: string): void {
    this.revise({ content: this.message.content + text });
  }

  notice(text: string): void {
    this.revise({ metadata: { notices: [...new Set(this.message.metadata.notices).add(text)] } });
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
