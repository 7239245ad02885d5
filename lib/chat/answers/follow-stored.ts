import type { Bus } from "@/lib/store/database";
import type { Store } from "@/lib/store/store";
import type { AnswerState } from "./draft";
import { outlastOutage } from "./outlast-outage";

/** In case a signal is missed, or the other server has died. */
const POLL_MS = 1000;

/** Follows an answer that another server is writing, by reading it again each time that it is saved. */
export async function* followStored(
  bus: Bus,
  store: Store,
  id: string,
  signal: AbortSignal,
): AsyncGenerator<AnswerState> {
  let wake = () => {};
  const unsubscribe = bus.subscribe((heard) => heard.type === "changed" && heard.messageId === id && wake());
  try {
    while (!signal.aborted) {
      const changed = new Promise<void>((resolve) => (wake = resolve));
      const message = await outlastOutage(() => store.messages.get(id), signal);
      yield { message };
      if (message.status !== "streaming") return;
      const timer = setTimeout(wake, POLL_MS);
      await changed;
      clearTimeout(timer);
    }
  } finally {
    unsubscribe();
  }
}
