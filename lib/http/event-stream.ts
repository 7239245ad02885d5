/** A proxy drops a connection that is silent for long, as one is while the model downloads. */
const KEEP_ALIVE_MS = 15_000;
/** The headers leave with the first bytes, and a reader who is up to date has no event to get them with. */
const FIRST_BYTES_MS = 100;

export interface ServerEvent {
  id?: string;
  event?: string;
  /** Sent as JSON, unless it is a string. */
  data: object | string;
}

export const wantsEvents = (request: Request) => request.headers.get("accept")?.includes("text/event-stream") ?? false;

function frame({ id, event, data }: ServerEvent): string {
  const fields = [
    id && `id: ${id}`,
    event && `event: ${event}`,
    `data: ${typeof data === "string" ? data : JSON.stringify(data)}`,
  ];
  return `${fields.filter(Boolean).join("\n")}\n\n`;
}

/** Server-sent events. The next one is made only when the client has room for it. `onError` gives the last, if they fail. */
export function eventStream(events: AsyncIterable<ServerEvent>, onError: (error: unknown) => ServerEvent): Response {
  const iterator = events[Symbol.asyncIterator]();
  let keepAlive: NodeJS.Timeout | undefined;
  let patience = FIRST_BYTES_MS;

  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      keepAlive = setTimeout(function comment() {
        controller.enqueue(Buffer.from(": waiting\n\n"));
        keepAlive = setTimeout(comment, KEEP_ALIVE_MS);
      }, patience);
      patience = KEEP_ALIVE_MS;
      const next = await iterator.next().catch((error: unknown) => ({ done: true, value: onError(error) }));
      clearTimeout(keepAlive);
      if (next.value) controller.enqueue(Buffer.from(frame(next.value as ServerEvent)));
      if (next.done) controller.close();
    },
    cancel() {
      clearTimeout(keepAlive);
      iterator.return?.().catch(() => {});
    },
  });

  return new Response(body, {
    headers: {
      "Content-Type": "text/event-stream; charset=utf-8",
      "Cache-Control": "no-cache, no-transform",
      "X-Accel-Buffering": "no",
    },
  });
}
