import { z } from "zod";
import { AppError } from "@/lib/protocol/app-error";
import type { ModelMessage, OpenAiJson } from "../chat-model";
import type { Job } from "./engine/messages";

const ROLES = { system: "system", developer: "system", user: "user", tool: "tool", assistant: "assistant" } as const;
const ANY_OBJECT = { type: "object", additionalProperties: true };

const part = z.object({ type: z.string(), text: z.string().optional() });
const message = z.object({
  role: z.enum(["system", "developer", "user", "tool", "assistant"]),
  content: z.union([z.string(), z.array(part)]).nullish(),
  tool_calls: z
    .array(z.object({ id: z.string().default(""), function: z.object({ name: z.string(), arguments: z.string() }) }))
    .nullish(),
  tool_call_id: z.string().nullish(),
});
const tool = z.object({
  function: z
    .object({
      name: z.string(),
      description: z.string().nullish(),
      parameters: z.record(z.string(), z.unknown()).nullish(),
    })
    .optional(),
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
  tools: z.array(tool).nullish(),
  tool_choice: z
    .union([z.enum(["auto", "none", "required"]), z.object({ function: z.object({ name: z.string() }) })])
    .nullish(),
  reasoning_effort: z.string().nullish(),
  chat_template_kwargs: z.object({ enable_thinking: z.boolean().optional() }).nullish(),
  response_format: z
    .object({
      type: z.enum(["text", "json_object", "json_schema"]),
      json_schema: z.object({ schema: z.record(z.string(), z.unknown()).optional() }).optional(),
    })
    .nullish(),
});

function toMessage({ role, content, tool_calls, tool_call_id }: z.infer<typeof message>): ModelMessage {
  const parts = Array.isArray(content) ? content : [{ text: content ?? "" }];
  return {
    role: ROLES[role],
    content: parts.map(({ text }) => text ?? "[Something was attached, but you cannot see it.]").join("\n"),
    ...(tool_calls?.length && { calls: tool_calls.map(({ id, function: call }) => ({ id, ...call })) }),
    ...(tool_call_id && { callId: tool_call_id }),
  };
}

function toolsOf({ tools, tool_choice: choice }: Pick<z.infer<typeof bodySchema>, "tools" | "tool_choice">) {
  const named = typeof choice === "object" ? choice?.function.name : undefined;
  const offered = (choice === "none" ? [] : (tools ?? []))
    .flatMap((each) => each.function ?? [])
    .filter(({ name }) => named === undefined || name === named)
    .map(({ name, description, parameters }) => ({
      name,
      description: description ?? "",
      parameters: parameters ?? {},
    }));
  const mustCall = choice === "required" || named !== undefined;
  if (mustCall && offered.length === 0) {
    throw new AppError("invalid_request", 'Change "tool_choice": it asks for a tool that is not in "tools".');
  }
  return { tools: offered, mustCall };
}

/** Reads a request in OpenAI's format. */
export function relayJob(body: OpenAiJson): Job {
  const parsed = bodySchema.safeParse(body);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new AppError("invalid_request", `Change "${issue?.path.join(".")}": ${issue?.message}.`);
  }
  const { response_format: format, ...asked } = parsed.data;
  const jsonSchema = format && format.type !== "text" ? (format.json_schema?.schema ?? ANY_OBJECT) : undefined;
  const { tools, mustCall } = toolsOf(asked);
  const wantsThought =
    asked.chat_template_kwargs?.enable_thinking ?? !["none", "minimal"].includes(asked.reasoning_effort ?? "none");
  return {
    messages: asked.messages.map(toMessage),
    whole: true,
    // A grammar leaves no place to think.
    think: wantsThought && !jsonSchema && !mustCall,
    tools,
    mustCall,
    jsonSchema,
    maxTokens: asked.max_completion_tokens ?? asked.max_tokens ?? undefined,
    temperature: asked.temperature ?? undefined,
    topP: asked.top_p ?? undefined,
    seed: asked.seed == null ? undefined : asked.seed >>> 0,
    stop: [asked.stop ?? []].flat(),
    frequencyPenalty: asked.frequency_penalty ?? undefined,
    presencePenalty: asked.presence_penalty ?? undefined,
  };
}
