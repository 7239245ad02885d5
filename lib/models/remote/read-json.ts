import type { Readable } from "node:stream";
import { isAppError } from "@/lib/protocol/app-error";
import { readCapped } from "@/lib/runtime/read-capped";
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
  const bytes = await readCapped(body, MAX_PIECE_BYTES, "The reply").catch((error: unknown) => {
    signal.throwIfAborted();
    throw new ServerFault(isAppError(error) ? "endless" : "cut");
  });
  return new TextDecoder().decode(bytes);
}

export const readJson = async (body: Readable, signal: AbortSignal) => parseReply(await readText(body, signal));

export function asCompletion(reply: OpenAiJson): OpenAiJson & { choices: OpenAiJson[] } {
  const choices: unknown[] = Array.isArray(reply.choices) ? reply.choices : [];
  if (choices.length === 0 || choices.includes(null)) throw new ServerFault("empty");
  return { ...reply, choices: choices as OpenAiJson[] };
}
