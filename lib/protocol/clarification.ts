import { z } from "zod";
import { nextActionSchema } from "./action";
import { userLocationSchema } from "./civic";
import { localeSchema } from "./locale";
import { assumptionSchema, optionSchema, questionSchema, replyIntentSchema } from "./question";

export const modeSchema = z.enum(["chat", "civic", "action"]);
export type Mode = z.infer<typeof modeSchema>;

export const answerSchema = z.object({
  question: questionSchema,
  values: z.array(z.string()).describe("The chosen options. Empty when the person used their own words."),
  text: z.string().describe("The answer as a person reads it: the labels, or their own words."),
  span: z.string().optional().describe('The part of their words that is the answer: "Ohio" in "I live in Ohio".'),
  condition: z.string().optional().describe("What a yes depends on."),
  shortcut: z.string().optional().describe("The shortcut that was taken in place of an answer."),
});
export type Answer = z.infer<typeof answerSchema>;

const toolCardSchema = z.object({
  call_id: z.string(),
  asks: z.enum(["approval", "detail", "several", "link"]).describe("`several` takes a list of options."),
  arguments: z.string().optional().describe("The JSON that a yes would run the tool with."),
  url: z.string().optional().describe("The page that the tool asks the person to open."),
});

/** An open question: all that is needed to read the reply and carry on. */
export const clarificationSchema = z.object({
  id: z.string().describe("It stays the same through explanations and re-asks."),
  original_query: z.string(),
  questions: z.array(questionSchema).min(1).max(2),
  meta_count: z.number(),
  unclear_count: z.number(),
  mode: modeSchema,
  kind: z.string().describe('What is missing, such as "missing_place".'),
  round: z.number().describe("1 or 2."),
  last: z.enum(["question", "explanation", "way_out", "options"]).describe("What the assistant said last."),
  locale: localeSchema.optional().describe("The card's language. Left out, it is English."),
  labels: z
    .record(z.string(), z.string())
    .optional()
    .describe("The card's own buttons and hints, unless they are English."),
  heading: z.string().optional(),
  intro: z.string().optional(),
  settled: z.array(answerSchema).describe("What was answered already, on this card or in the first round."),
  fallback: z.array(assumptionSchema).describe("What is stated if the question is skipped."),
  tool: toolCardSchema.optional().describe("Set when a tool call waits on this card."),
  shortcuts: z.array(optionSchema).optional().describe('Other ways to close it. Send one as `{"shortcut": VALUE}`.'),
  next_action: nextActionSchema.optional(),
  user_location: userLocationSchema.optional(),
});
export type Clarification = z.infer<typeof clarificationSchema>;

/** A question beside an answer. It is never open, so the next message is an ordinary one. */
export const storedOfferSchema = clarificationSchema
  .pick({ kind: true, labels: true })
  .extend({ question: questionSchema });

export const outcomeSchema = z.enum(["answered", "skipped", "cancelled", "unanswered"]);
export type Outcome = z.infer<typeof outcomeSchema>;

/** How a user message was read while a question was open. */
export const replyRecordSchema = z.object({
  clarification_id: z.string(),
  intent: replyIntentSchema,
  decided_by: z.string().describe('The stage that read it, or "click".'),
  outcome: outcomeSchema.nullable().describe("How the card closed. Null if it stayed open."),
  answers: z.array(answerSchema),
});

/** A click on a card: an option's value for each question id, or a list of them for "show both". */
export const clickedAnswersSchema = z.record(z.string(), z.union([z.string(), z.array(z.string()).min(1).max(50)]));
export type ClickedAnswers = z.infer<typeof clickedAnswersSchema>;
