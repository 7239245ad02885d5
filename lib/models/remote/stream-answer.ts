import type { ModelEvent, OpenAiJson } from "../chat-model";
import type { RemoteRequest } from "./build-body";
import { chunkEvents } from "./chunk-events";
import { Concessions, type Knowledge } from "./concessions";
import type { Chunk } from "./read-chunks";
import type { Retries } from "./retries";
import { ServerFault } from "./server-fault";

interface Call extends Knowledge {
  open: (body: OpenAiJson) => AsyncIterable<Chunk[]>;
  retries: Retries;
}

/** Until the answer starts, a fault is met by sending less, leaving something out, or waiting. After that it is final. */
export async function* streamAnswer(
  request: RemoteRequest,
  { open, retries, ...known }: Call,
): AsyncGenerator<ModelEvent> {
  const concessions = new Concessions(request, known);
  for (let started = false; ;) {
    await concessions.refit();
    try {
      for await (const event of chunkEvents(open(concessions.attempt.body))) {
        if (!started) {
          started = true;
          for (const text of concessions.settle()) yield { type: "notice", text };
        }
        yield event;
      }
      return;
    } catch (error) {
      if (started || !(error instanceof ServerFault)) throw error;
      if (concessions.giveWayTo(error)) continue;
      const pause = retries.after(error);
      yield { type: "waiting", reason: "retry" };
      await pause();
    }
  }
}
