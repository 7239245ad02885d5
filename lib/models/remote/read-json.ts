import type { Readable } from "node:stream";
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

export async function readText(body: Readable, signal: AbortSignal): Promise<string> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const piece of body as AsyncIterable<Uint8Array>) {
      if ((size += piece.length) > MAX_PIECE_BYTES) break;
      pieces.push(piece);
    }
  } catch {
    signal.throwIfAborted();
    throw new ServerFault("cut");
  }
  if (size > MAX_PIECE_BYTES) throw new ServerFault("endless");
  return new TextDecoder().decode(Buffer.concat(pieces));
}

export const readJson = async (body: Readable, signal: AbortSignal) => parseReply(await readText(body, signal));

export function asCompletion(reply: OpenAiJson): OpenAiJson & { choices: OpenAiJson[] } {
  const choices: unknown[] = Array.isArray(reply.choices) ? reply.choices : [];
  if (choices.length === 0 || choices.includes(null)) throw new ServerFault("empty");
  return { ...reply, choices: choices as OpenAiJson[] };
}
