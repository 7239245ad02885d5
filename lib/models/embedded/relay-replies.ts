import { randomUUID } from "node:crypto";
import type { ModelEvent, OpenAiJson } from "../chat-model";
import type { JobEvent, Usage } from "./engine/messages";

type Events = AsyncIterable<JobEvent | ModelEvent>;

const envelope = (object: string, model: string) => ({
  id: `chatcmpl-${randomUUID()}`,
  object,
  created: Math.floor(Date.now() / 1000),
  model,
});

const wireUsage = ({ promptTokens, outputTokens, cachedTokens }: Usage) => ({
  prompt_tokens: promptTokens,
  completion_tokens: outputTokens,
  total_tokens: promptTokens + outputTokens,
  prompt_tokens_details: { cached_tokens: cachedTokens },
});

const wireCall = (call: { name: string; arguments: string }) => ({
  id: `call_${randomUUID()}`,
  type: "function",
  function: { name: call.name, arguments: call.arguments },
});

export async function toCompletion(events: Events, model: string): Promise<OpenAiJson> {
  const completion: OpenAiJson = envelope("chat.completion", model);
  let content = "";
  let reasoning = "";
  const calls: object[] = [];
  for await (const event of events) {
    if (event.type === "text") content += event.text;
    if (event.type === "reasoning") reasoning += event.text;
    if (event.type === "text_was_reasoning") [reasoning, content] = [content, ""];
    if (event.type === "tool_call") calls.push(wireCall(event));
    if (event.type !== "done") continue;
    const message = {
      role: "assistant",
      content,
      ...(reasoning && { reasoning_content: reasoning }),
      ...(calls.length > 0 && { content: content.trim() || null, tool_calls: calls }),
    };
    completion.choices = [{ index: 0, message, finish_reason: event.reason }];
    completion.usage = wireUsage(event.usage);
  }
  return completion;
}

export async function* toChunks(events: Events, model: string, withUsage: boolean): AsyncGenerator<OpenAiJson> {
  const base = envelope("chat.completion.chunk", model);
  const chunk = (delta: object, finish_reason: string | null) => ({
    ...base,
    choices: [{ index: 0, delta, finish_reason }],
  });
  let started = false;
  let calls = 0;
  for await (const event of events) {
    if (!["text", "reasoning", "tool_call", "done"].includes(event.type)) continue;
    // Nothing is sent before the model answers, so that an early failure can still be an HTTP status.
    if (!started) yield chunk({ role: "assistant", content: "" }, null);
    started = true;
    if (event.type === "text") yield chunk({ content: event.text }, null);
    if (event.type === "reasoning") yield chunk({ reasoning_content: event.text }, null);
    if (event.type === "tool_call") yield chunk({ tool_calls: [{ index: calls++, ...wireCall(event) }] }, null);
    if (event.type === "done") {
      yield chunk({}, event.reason);
      if (withUsage) yield { ...base, choices: [], usage: wireUsage(event.usage) };
    }
  }
}
