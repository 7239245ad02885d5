import { randomUUID } from "node:crypto";
import type { OpenAiJson } from "@/lib/models/chat-model";

/** No model was called. */
const usage = { prompt_tokens: 0, completion_tokens: 0, total_tokens: 0 };

const envelope = (object: string, model: string) => ({
  id: `chatcmpl-${randomUUID()}`,
  object,
  created: Math.floor(Date.now() / 1000),
  model,
});

/** Askback's own words, as OpenAI would send a model's. */
export function ownCompletion(content: string, model: string): OpenAiJson {
  const choice = {
    index: 0,
    message: { role: "assistant", content, refusal: null },
    logprobs: null,
    finish_reason: "stop",
  };
  return { ...envelope("chat.completion", model), choices: [choice], usage };
}

export function ownChunks(content: string, model: string, withUsage: boolean): OpenAiJson[] {
  const shared = envelope("chat.completion.chunk", model);
  return [
    { ...shared, choices: [{ index: 0, delta: { role: "assistant", content }, finish_reason: null }] },
    { ...shared, choices: [{ index: 0, delta: {}, finish_reason: "stop" }] },
    ...(withUsage ? [{ ...shared, choices: [], usage }] : []),
  ];
}
