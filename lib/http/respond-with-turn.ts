import { setImmediate } from "node:timers/promises";
import type { TurnStream } from "@/lib/chat/turn/turn-stream";
import { statusOf, toAppError } from "@/lib/protocol/app-error";
import { eventStream, wantsEvents } from "./event-stream";

export function streamTurn({ signal, headers }: Request, turn: TurnStream): Response {
  return eventStream(turn.events({ signal, lastEventId: headers.get("last-event-id") }), (error) => {
    const { code, message } = toAppError(error);
    return { id: "lost", event: "error", data: { error: { code, message } } };
  });
}

/** Events if the client asked for them, and otherwise the turn's end as JSON. */
export async function respondWithTurn(request: Request, turn: TurnStream): Promise<Response> {
  // This lets the call to the model leave first, so that the response is made while the model works.
  await setImmediate();
  if (wantsEvents(request)) return streamTurn(request, turn);
  for await (const { event, data } of turn.events({ signal: request.signal })) {
    if (event === "done") return Response.json(data);
    if (event === "error") {
      const status = statusOf(data.error.code);
      return Response.json(data, { status, headers: status === 429 ? { "Retry-After": "5" } : {} });
    }
  }
  // The client has gone. Its answer goes on without it.
  return new Response(null, { status: 204 });
}
