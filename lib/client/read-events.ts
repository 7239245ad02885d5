import { createParser } from "eventsource-parser";

/** Hands over each server-sent event until the stream ends. Those that arrive together cause one render. */
export async function readEvents<E extends { event: string; data: unknown }>(
  response: Response,
  onEvent: (event: E) => void,
): Promise<void> {
  const reader = response.body?.getReader();
  if (!reader) return;
  const decoder = new TextDecoder();
  const parser = createParser({
    onEvent: ({ event, data }) => onEvent({ event, data: JSON.parse(data) as unknown } as E),
  });
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    parser.feed(decoder.decode(chunk.value, { stream: true }));
  }
}

export const ACCEPT_EVENTS = { Accept: "text/event-stream" };
