import type { OpenAiJson } from "../chat-model";
import { MAX_PIECE_BYTES } from "./output-meter";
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
  const pieces: Uint8Array[] = [];
  const reader = response.body?.getReader();
  for (let size = 0; reader;) {
    const { value } = await reader.read().catch(() => {
      signal.throwIfAborted();
      throw new ServerFault("cut");
    });
    if (!value) break;
    pieces.push(value);
    if ((size += value.length) <= MAX_PIECE_BYTES) continue;
    await reader.cancel();
    throw new ServerFault("endless");
  }
  return parseReply(new TextDecoder().decode(Buffer.concat(pieces)));
}

export function asCompletion(reply: OpenAiJson): OpenAiJson & { choices: OpenAiJson[] } {
  const choices: unknown[] = Array.isArray(reply.choices) ? reply.choices : [];
  if (choices.length === 0 || choices.includes(null)) throw new ServerFault("empty");
  return { ...reply, choices: choices as OpenAiJson[] };
}
