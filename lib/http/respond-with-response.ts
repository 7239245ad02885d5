import type { Responding } from "@/lib/gateway/responses/respond";
import { toAppError } from "@/lib/protocol/app-error";
import type { ResponseEvent } from "@/lib/protocol/responses";
import { errorReply } from "./error-reply";
import { eventStream, type ServerEvent } from "./event-stream";

/** OpenAI's reference has an error's fields at the top of its event, but its own client throws only on `error`. */
function errorEvent(cause: unknown): ResponseEvent {
  const { error } = errorReply(toAppError(cause), "/v1/").body;
  return { ...error, type: "error", error };
}

export async function respondWithResponse({ response, events }: Responding, stream: boolean): Promise<Response> {
  if (!stream) {
    const iterator = events[Symbol.asyncIterator]();
    while (!(await iterator.next()).done);
    return Response.json(response);
  }

  let sequence_number = 0;
  const frame = (event: ResponseEvent): ServerEvent => ({
    event: event.type,
    data: { ...event, sequence_number: sequence_number++ },
  });
  async function* frames() {
    try {
      for await (const event of events) yield frame(event);
    } catch (error) {
      yield frame(errorEvent(error));
      const { code, message } = toAppError(error);
      yield frame({ type: "response.failed", response: { ...response, status: "failed", error: { code, message } } });
    }
  }
  return eventStream(frames(), (error) => frame(errorEvent(error)));
}
