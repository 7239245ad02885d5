import { z } from "zod";

/** Servers leave fields out, send null, or put something else there. None of that should end an answer. */
const lenient = <T extends z.ZodType>(schema: T) => schema.nullish().catch(undefined);

const text = lenient(z.string());
const parts = z.array(z.object({ text })).transform((list) => list.map((part) => part.text ?? "").join(""));

const toolCall = z.object({
  index: lenient(z.number()),
  function: lenient(z.object({ name: text, arguments: z.unknown().optional() })),
});

const delta = z.object({
  content: lenient(z.union([z.string(), parts])),
  refusal: text,
  reasoning_content: text,
  reasoning: text,
  tool_calls: lenient(z.array(toolCall)),
});

const choice = z.object({ index: lenient(z.number()), delta: lenient(delta), finish_reason: text });

export const chunkSchema = z.object({ choices: lenient(z.array(choice)) });
export type Choice = z.infer<typeof choice>;
