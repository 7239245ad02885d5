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

export async function toCompletion(events: Events, model: string): Promise<OpenAiJson> {
  const completion: OpenAiJson = envelope("chat.completion", model);
  let content = "";
  for await (const event of events) {
    if (event.type === "text") content += event.text;
    if (event.type !== "done") continue;
    completion.choices = [{ index: 0, message: { role: "assistant", content }, finish_reason: event.reason }];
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
  for await (const event of events) {
    if (event.type !== "text" && event.type !== "done") continue;
    // Nothing is sent before the model answers, so that an early failure can still be an HTTP status.
    if (!started) yield chunk({ role: "assistant", content: "" }, null);
    started = true;
    if (event.type !== "done") yield chunk({ content: event.text }, null);
    else {
      yield chunk({}, event.reason);
      if (withUsage) yield { ...base, choices: [], usage: wireUsage(event.usage) };
    }
  }
}
