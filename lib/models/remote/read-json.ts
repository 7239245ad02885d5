import type { OpenAiJson } from "../chat-model";
import { refusal, ServerFault } from "./server-fault";

export function parseReply(text: string): OpenAiJson {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new ServerFault(text.trim() ? "not_openai" : "empty");
  }
  if (typeof value !== "object" || value === null) throw new ServerFault("not_openai");
  if ("error" in value && value.error) throw refusal(value);
  return value as OpenAiJson;
}

export async function readJson(response: Response, signal: AbortSignal): Promise<OpenAiJson> {
  const text = await response.text().catch(() => {
    signal.throwIfAborted();
    throw new ServerFault("cut");
  });
  return parseReply(text);
}

export function asCompletion(reply: OpenAiJson): OpenAiJson & { choices: OpenAiJson[] } {
  const choices: unknown[] = Array.isArray(reply.choices) ? reply.choices : [];
  if (choices.length === 0 || choices.includes(null)) throw new ServerFault("empty");
  return { ...reply, choices: choices as OpenAiJson[] };
}
