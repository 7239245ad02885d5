import { z } from "zod";
import { LIMITS } from "./limits";
import { questionSchema, questionTypeSchema, replyIntentSchema } from "./question";
import { boundedText, filledText, optional } from "./text-fields";

export const analyzeRequestSchema = z.object({
  message: filledText(LIMITS.messageChars),
  history: optional(z.array(z.object({ role: z.string(), content: boundedText(LIMITS.messageChars) }))),
  use_llm: optional(z.boolean()).describe("False leaves out the language model."),
});
export type AnalyzeRequest = z.infer<typeof analyzeRequestSchema>;

export const analysisSchema = z.object({
  is_ambiguous: z.boolean().describe("True exactly when an interactive chat would ask."),
  ambiguity_score: z.number(),
  reasons: z.array(z.string()),
  possible_interpretations: z.array(z.string()),
  suggested_clarification: z.string().nullable(),
  outcome: z.enum(["answer", "assume", "ask"]),
  kind: z.string().nullable(),
  question: questionSchema.nullable(),
  offer: questionSchema.nullable().describe("A question beside the answer, which needs no reply."),
});
export type Analysis = z.infer<typeof analysisSchema>;

export const replyRequestSchema = z.object({
  question: filledText(LIMITS.messageChars),
  options: optional(
    z.array(z.object({ label: filledText(1000), description: optional(boundedText(20_000)) })).max(100),
  ),
  reply: filledText(LIMITS.messageChars),
  request: optional(boundedText(LIMITS.messageChars)).describe("The message that the question was about."),
  type: optional(questionTypeSchema),
  use_llm: optional(z.boolean()),
});
export type ReplyRequest = z.infer<typeof replyRequestSchema>;

export const replyReadingSchema = z.object({
  intent: replyIntentSchema,
  selected: z.array(z.number()).describe("Zero-based indexes of the chosen options."),
  decided_by: z.string(),
  paused: z.boolean().describe('True for a reply such as "hang on", whose intent is UNCLEAR.'),
  condition: z.string().optional().describe('What a yes depends on, as in "yes, but on Friday".'),
  about: z.number().optional().describe("The option that a META reply asks about."),
});
export type ReplyReading = z.infer<typeof replyReadingSchema>;
