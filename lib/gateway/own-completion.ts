import { randomUUID } from "node:crypto";
import type { OpenAiJson } from "@/lib/models/chat-model";

/** Askback's own turns are not counted. */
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

export async function* ownChunks(
  pieces: AsyncIterable<string>,
  model: string,
  withUsage: boolean,
): AsyncGenerator<OpenAiJson> {
  const shared = envelope("chat.completion.chunk", model);
  let opening: { role?: string } = { role: "assistant" };
  for await (const content of pieces) {
    yield { ...shared, choices: [{ index: 0, delta: { ...opening, content }, finish_reason: null }] };
    opening = {};
  }
  yield { ...shared, choices: [{ index: 0, delta: {}, finish_reason: "stop" }] };
  if (withUsage) yield { ...shared, choices: [], usage };
}
