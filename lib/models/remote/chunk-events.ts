import type { ModelEvent } from "../chat-model";
import { ThinkSplitter } from "../think-splitter";
import { CallPieces } from "./call-pieces";
import type { Page } from "./chunk-schema";
import type { Chunk } from "./read-chunks";
import { ServerFault } from "./server-fault";

const MOST_SOURCES = 100;

/** Turns one whole stream of chunks into events. Tool calls and sources come in pieces, so they are given at the end. */
export async function* chunkEvents(chunks: AsyncIterable<Chunk>): AsyncGenerator<ModelEvent> {
  const splitter = new ThinkSplitter();
  const pieces = new CallPieces();
  const annotated: Page[] = [];
  let numbered: Page[] = [];
  let reason = "stop";
  let empty = true;

  for await (const { choices, citations } of chunks) {
    const { delta, finish_reason } = choices[0] ?? {};
    reason = finish_reason || reason;
    if (citations?.length) numbered = citations;
    annotated.push(...(delta?.pages.slice(0, MOST_SOURCES - annotated.length) ?? []));
    const reasoning = delta?.reasoning;
    if (reasoning) {
      splitter.reasoningCameApart();
      yield { type: "reasoning", text: reasoning };
    }
    for (const event of splitter.push(delta?.content || delta?.refusal || "")) {
      empty &&= event.type !== "text";
      yield event;
    }
    for (const url of delta?.images ?? []) {
      empty = false;
      yield { type: "image", url };
    }
    pieces.add(delta?.tool_calls);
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
