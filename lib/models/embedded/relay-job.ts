import { z } from "zod";
import { AppError } from "@/lib/protocol/app-error";
import type { ModelMessage, OpenAiJson } from "../chat-model";
import type { Job } from "./engine/messages";

const ROLES = { system: "system", developer: "system", user: "user", tool: "user", assistant: "assistant" } as const;
const ANY_OBJECT = { type: "object", additionalProperties: true };

const part = z.object({ type: z.string(), text: z.string().optional() });
const message = z.object({
  role: z.enum(["system", "developer", "user", "tool", "assistant"]),
  content: z.union([z.string(), z.array(part)]).nullish(),
});
const stop = z.string().max(1000);
const penalty = z.number().min(-2).max(2).nullish();

const bodySchema = z.object({
  messages: z.array(message).min(1),
  max_tokens: z.int().positive().nullish(),
  max_completion_tokens: z.int().positive().nullish(),
  temperature: z.number().min(0).max(2).nullish(),
  top_p: z.number().min(0).max(1).nullish(),
  seed: z.number().nullish(),
  stop: z.union([stop, z.array(stop).max(16)]).nullish(),
  frequency_penalty: penalty,
  presence_penalty: penalty,
  n: z.literal(1, "the embedded model gives one choice").nullish(),
  tool_choice: z.enum(["auto", "none"], "the embedded model cannot call tools").nullish(),
  response_format: z
    .object({
      type: z.enum(["text", "json_object", "json_schema"]),
      json_schema: z.object({ schema: z.record(z.string(), z.unknown()).optional() }).optional(),
    })
    .nullish(),
});

function toMessage({ role, content }: z.infer<typeof message>): ModelMessage {
  if (!Array.isArray(content)) return { role: ROLES[role], content: content ?? "" };
  const texts = content.map(({ text }) => text ?? "[Something was attached, but you cannot see it.]");
  return { role: ROLES[role], content: texts.join("\n") };
}

/** Reads a request in OpenAI's format. Tools that are only on offer are passed over. */
export function relayJob(body: OpenAiJson): Job {
  const parsed = bodySchema.safeParse(body);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new AppError("invalid_request", `Change "${issue?.path.join(".")}": ${issue?.message}.`);
  }
  const { response_format: format, ...asked } = parsed.data;
  return {
    messages: asked.messages.map(toMessage),
    jsonSchema: format && format.type !== "text" ? (format.json_schema?.schema ?? ANY_OBJECT) : undefined,
    maxTokens: asked.max_completion_tokens ?? asked.max_tokens ?? undefined,
    temperature: asked.temperature ?? undefined,
    topP: asked.top_p ?? undefined,
    seed: asked.seed == null ? undefined : asked.seed >>> 0,
    stop: [asked.stop ?? []].flat(),
    frequencyPenalty: asked.frequency_penalty ?? undefined,
    presencePenalty: asked.presence_penalty ?? undefined,
  };
}
