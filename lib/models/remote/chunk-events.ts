import type { ModelEvent } from "../chat-model";
import { ThinkSplitter } from "../think-splitter";
import { CallPieces } from "./call-pieces";
import type { Page } from "./chunk-schema";
import type { Chunk } from "./read-chunks";
import { ServerFault } from "./server-fault";

const MOST_SOURCES = 100;

/** Makes one event of each run of text, and of each run of reasoning. */
function joinText(events: ModelEvent[]): ModelEvent[] {
  const joined: ModelEvent[] = [];
  for (const event of events) {
    const last = joined.at(-1);
    if ((event.type === "text" || event.type === "reasoning") && last?.type === event.type) last.text += event.text;
    else joined.push(event);
  }
  return joined;
}

/** Turns one whole stream of chunks into events. Tool calls and sources come in pieces, so they are given at the end. */
export async function* chunkEvents(batches: AsyncIterable<Chunk[]>): AsyncGenerator<ModelEvent> {
  const splitter = new ThinkSplitter();
  const pieces = new CallPieces();
  const annotated: Page[] = [];
  let numbered: Page[] = [];
  let reason = "stop";
  let empty = true;

  function eventsOf({ choices, citations }: Chunk): ModelEvent[] {
    const { delta, finish_reason } = choices[0] ?? {};
    reason = finish_reason || reason;
    if (citations?.length) numbered = citations;
    annotated.push(...(delta?.pages.slice(0, MOST_SOURCES - annotated.length) ?? []));
    pieces.add(delta?.tool_calls);
    if (delta?.reasoning) splitter.reasoningCameApart();
    const events = splitter.push(delta?.content || delta?.refusal || "");
    if (delta?.reasoning) events.unshift({ type: "reasoning", text: delta.reasoning });
    for (const url of delta?.images ?? []) events.push({ type: "image", url });
    return events;
  }

  for await (const chunks of batches) {
    for (const event of joinText(chunks.flatMap(eventsOf))) {
      empty &&= event.type !== "text" && event.type !== "image";
      yield event;
    }
  }

  const calls = pieces.calls();
  const rest = splitter.end();
  yield* rest;
  if (reason === "content_filter") throw new ServerFault("filtered");
  if (empty && rest.length === 0 && calls.length === 0 && reason !== "length") throw new ServerFault("empty");
  const pages = [...numbered.map((page, index) => ({ ...page, number: index + 1 })), ...annotated];
  for (const { url, title, ...number } of pages.slice(0, MOST_SOURCES)) {
    if (url) yield { type: "source", url, title: title || undefined, ...number };
  }
  for (const call of calls) yield { type: "tool_call", ...call };
  yield { type: "finish", reason: reason === "length" ? "length" : calls.length > 0 ? "tool_calls" : "stop" };
}
