import { z } from "zod";

const partSchema = z.looseObject({ type: z.string(), text: z.string().optional() });

const completionMessageSchema = z.looseObject({
  role: z.string(),
  content: z.union([z.string(), z.array(partSchema)]).nullish(),
});
export type CompletionMessage = z.infer<typeof completionMessageSchema>;

/** OpenAI's chat completion request. Only what Askback reads is described, and the rest passes through. */
export const completionRequestSchema = z.looseObject({
  model: z.string().max(300).nullish(),
  messages: z.array(completionMessageSchema).min(1, "must have at least one message"),
  stream: z.boolean().nullish(),
  stream_options: z.looseObject({ include_usage: z.boolean().nullish() }).nullish(),
});
export type CompletionRequest = z.infer<typeof completionRequestSchema>;
