import type { OpenAiJson } from "@/lib/models/chat-model";
import { CallPieces } from "@/lib/models/remote/call-pieces";
import { chunkSchema } from "@/lib/models/remote/chunk-schema";
import type { ModelResponse, ResponseEvent } from "@/lib/protocol/responses";
import { OutputWriter } from "./output-writer";
import { readUsage } from "./read-usage";

const CUT_BY = new Map([
  ["length", "max_output_tokens"],
  ["content_filter", "content_filter"],
]);

/** Fills `response` from chat completion chunks. Servers interleave the pieces of calls, so each call comes whole, at the end. */
export async function* writeOutput(
  response: ModelResponse,
  chunks: AsyncIterable<OpenAiJson>,
): AsyncGenerator<ResponseEvent> {
  const writer = new OutputWriter(response);
  const pieces = new CallPieces();
  let reason: string | undefined;
  let usage: unknown;

  for await (const chunk of chunks) {
    const { delta, finish_reason } = chunkSchema.safeParse(chunk).data?.choices?.[0] ?? {};
    const text = delta?.content || delta?.refusal;
    if (delta?.reasoning) yield* writer.write("reasoning", delta.reasoning);
    if (text) yield* writer.write("message", text);
    pieces.add(delta?.tool_calls);
    if (finish_reason) reason = CUT_BY.get(finish_reason);
    usage = chunk.usage ?? usage;
  }

  const status = reason ? "incomplete" : "completed";
  yield* writer.close(status);
  for (const call of pieces.calls()) yield* writer.call(call, status);
  response.status = status;
  response.incomplete_details = reason ? { reason } : null;
  response.usage = readUsage(usage);
}
