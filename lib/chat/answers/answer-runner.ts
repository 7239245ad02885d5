import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { isAppError } from "@/lib/protocol/app-error";
import { describeError } from "@/lib/runtime/describe-error";
import { every } from "@/lib/runtime/every";
import type { Logger } from "@/lib/runtime/logger";
import type { Database } from "@/lib/store/database";
import { endAnswer, saveAnswer } from "@/lib/store/queries/save-answer";
import type { StoredMessage } from "@/lib/store/rows";
import type { Store } from "@/lib/store/store";
import { Draft, lengthOf, type AnswerState } from "./draft";
import { endedAs, failedWith, interrupted } from "./endings";
import { followStored } from "./follow-stored";
import { outlastOutage } from "./outlast-outage";

const SAVE_EVERY_MS = 500;
/** A save writes the whole text, so a very long one is saved less often. */
const SAVED_CHARS_PER_MS = 250;
/** How long a server that is shutting down waits for a database that is away. */
const LAST_SAVE_PATIENCE_MS = 10_000;
const REMOTE_STOP_PATIENCE_MS = 2000;

interface Running {
  draft: Draft;
  controller: AbortController;
  /** What the store holds. */
  saved: StoredMessage;
  savedAt: number;
  /** The save that is under way. Saves take turns, so that an older one never lands on a newer. */
  saving: Promise<unknown>;
  /** Its end is being saved, so the ticker leaves it alone. */
  isEnding: boolean;
  ended: Promise<void>;
}

const whenAborted = (signal: AbortSignal) =>
  new Promise<void>((resolve) => signal.addEventListener("abort", () => resolve()));

/** Writes answers apart from the requests that asked for them, and saves each as it grows. */
export function createAnswerRunner(database: Database, logger: Logger) {
  const running = new Map<string, Running>();
  const instanceId: string = randomUUID();
  const shutDown = new AbortController();
  const warn = (error: unknown) => logger.warn({ error: describeError(error) }, "Could not save an answer");

  /** Gives the message as it was stored, which is as stopped if another server stopped it or it was erased. */
  async function saveNow(job: Running, message: StoredMessage): Promise<StoredMessage> {
    let stored = message;
    if (!(await saveAnswer(database, message, instanceId))) {
      job.controller.abort();
      stored = endedAs(job.draft.message, "stopped");
      await saveAnswer(database, stored, instanceId);
    }
    job.saved = message;
    job.savedAt = Date.now();
    database.bus.publish({ type: "changed", messageId: message.id });
    return stored;
  }

  function save(job: Running, message: StoredMessage): Promise<StoredMessage> {
    const saved = job.saving.then(() => saveNow(job, message));
    job.saving = saved.catch(() => {});
    return saved;
  }

  async function write(job: Running, writer: (draft: Draft) => Promise<void>): Promise<StoredMessage> {
    const { draft } = job;
    try {
      await Promise.race([writer(draft), whenAborted(draft.signal)]);
      draft.signal.throwIfAborted();
      return endedAs(draft.message, "complete");
    } catch (error) {
      const cause: unknown = draft.signal.aborted ? draft.signal.reason : error;
      if (draft.signal.aborted && !isAppError(cause)) return endedAs(draft.message, "stopped");
      logger.warn({ message_id: draft.message.id, error: describeError(cause) }, "An answer failed");
      return failedWith(draft.message, cause);
    }
  }

  /**
   * Readers are told that an answer has ended only once it is stored. If saving fails, they are told so and it is
   * retried.
   */
  async function finish(job: Running, message: StoredMessage): Promise<void> {
    job.isEnding = true;
    try {
      const stored = await outlastOutage(() => save(job, message), shutDown.signal);
      running.delete(message.id);
      job.draft.set({ message: stored });
    } catch (error) {
      warn(error);
      job.draft.set({ message: failedWith(message, error) });
      job.isEnding = false;
    }
  }

  async function saveGrown(job: Running): Promise<void> {
    const { message } = job.draft;
    const isDue = Date.now() - job.savedAt >= lengthOf(message) / SAVED_CHARS_PER_MS;
    if (message === job.saved || job.isEnding || !isDue) return;
    await save(job, message);
    if (message.status !== "streaming") running.delete(message.id);
  }

  const stopTicker = every(SAVE_EVERY_MS, () => Promise.all([...running.values()].map(saveGrown)), warn);
  const unsubscribe = database.bus.subscribe(
    (signal) => signal.type === "stop" && running.get(signal.messageId)?.controller.abort(),
  );

  async function stopElsewhere(store: Store, message: StoredMessage): Promise<void> {
    database.bus.publish({ type: "stop", messageId: message.id });
    let last = message;
    for await (const state of followStored(
      database.bus,
      store,
      message.id,
      AbortSignal.timeout(REMOTE_STOP_PATIENCE_MS),
    )) {
      last = state.message;
    }
    if (last.status === "streaming") await endAnswer(database, endedAs(last, "stopped"));
  }

  return {
    instanceId,

    /** The answer as it stands, if this server is writing it. */
    latest: (id: string): StoredMessage | undefined => running.get(id)?.draft.message,

    start(
      message: StoredMessage,
      writer: (draft: Draft) => Promise<void>,
      onEnd?: (last: StoredMessage) => void,
    ): void {
      const controller = new AbortController();
      const job: Running = {
        draft: new Draft(message, controller.signal),
        controller,
        saved: message,
        savedAt: 0,
        saving: Promise.resolve(),
        isEnding: false,
        ended: Promise.resolve(),
      };
      running.set(message.id, job);
      job.ended = write(job, writer)
        .then((last) => finish(job, last))
        .then(() => onEnd?.(job.draft.message));
    },

    follow(store: Store, message: StoredMessage, signal: AbortSignal): AsyncIterable<AnswerState> | AnswerState[] {
      const draft = running.get(message.id)?.draft;
      if (draft) return draft.follow(signal);
      return message.status === "streaming" ? followStored(database.bus, store, message.id, signal) : [{ message }];
    },

    async stop(store: Store, message: StoredMessage): Promise<void> {
      const job = running.get(message.id);
      job?.controller.abort();
      await (job?.ended ?? stopElsewhere(store, message));
    },

    /** Lets running answers finish for `graceMs`, then keeps what they have and marks them failed. */
    async close(graceMs: number): Promise<void> {
      const allEnded = () => Promise.all([...running.values()].map((job) => job.ended));
      await Promise.race([allEnded(), sleep(graceMs, undefined, { ref: false })]);
      for (const job of running.values()) job.controller.abort(interrupted());
      const giveUp = setTimeout(() => shutDown.abort(), LAST_SAVE_PATIENCE_MS);
      await allEnded();
      clearTimeout(giveUp);
      unsubscribe();
      await stopTicker();
    },
  };
}

export type AnswerRunner = ReturnType<typeof createAnswerRunner>;
