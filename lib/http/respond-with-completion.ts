import type { Completion } from "@/lib/gateway/completion";
import { toAppError } from "@/lib/protocol/app-error";
import { errorReply } from "./error-reply";
import { eventStream, type ServerEvent } from "./event-stream";

/** A stream is opened only once its first chunk has come, so that an early failure gets its own status. */
export async function respondWithCompletion(completion: Completion): Promise<Response> {
  if ("whole" in completion) return Response.json(completion.whole);

  const events = (async function* (): AsyncGenerator<ServerEvent, void> {
    for await (const data of completion.chunks) yield { data };
    yield { data: "[DONE]" };
  })();
  const first = await events.next();
  const all = (async function* () {
    if (first.value) yield first.value;
    yield* events;
  })();
  return eventStream(all, (error) => ({ data: errorReply(toAppError(error), "/v1/").body }));
}
