import { z } from "zod";
import { actionSchema } from "./action";
import { attachmentSchema } from "./attachment";
import { civicAnswersSchema, civicDraftSchema } from "./civic-draft";
import { userLocationSchema } from "./civic";
import { answerSchema, clarificationSchema, modeSchema, replyRecordSchema, storedOfferSchema } from "./clarification";
import { localeSchema } from "./locale";
import { partSchema, placedCallSchema, sourceSchema } from "./part";
import { assumptionSchema, factKeySchema, replyIntentSchema } from "./question";

export const errorBodySchema = z.object({ code: z.string(), message: z.string() });
export type ErrorBody = z.infer<typeof errorBodySchema>;

/** What an answer was asked to do, kept so that it can be done again. */
export const taskSchema = z.discriminatedUnion("mode", [
  z.object({
    mode: z.literal("chat"),
    query: z.string().optional().describe("Left out when it is the parent message's text."),
    answers: z.array(answerSchema),
    locale: localeSchema.optional().describe("The language of the request. Left out, it is English."),
    reading: z.string().optional().describe("What the request is taken to mean."),
    missing: z.string().optional().describe("A question that went unanswered, with no guess to put in its place."),
  }),
  z.object({
    mode: z.literal("civic"),
    complaint: z.string(),
    answers: civicAnswersSchema,
    user_location: userLocationSchema.optional(),
  }),
]);
export type Task = z.infer<typeof taskSchema>;
export type ChatTask = Task & { mode: "chat" };

export const metadataSchema = z
  .object({
    request_id: z.string().describe("The user message that began the request which this message is part of."),
    mode: modeSchema.describe("The mode that handled that request."),

    attachments: z.array(attachmentSchema),
    reply: replyRecordSchema,

    clarification: clarificationSchema.describe("The question that this message asks. It is open while this is last."),
    needless: z.boolean().describe('The person said "You didn\'t need to ask".'),
    reply_intent: replyIntentSchema,
    paused: z.boolean().describe("The person asked for a moment, so the card is only shown again."),
    invites_words_on: z.string().describe('After "neither": the request that the next message may explain.'),
    task: taskSchema,
    resumes: z
      .object({ task: taskSchema, rounds: z.number().optional() })
      .describe("The answer that waits on a tool's card. With `rounds`, its model may still ask a question."),
    assumptions: z.array(assumptionSchema),
    assumed_kind: z.string().describe("The kind of question that the assumption stands in for."),
    offer: storedOfferSchema.describe(
      "What the answer may depend on. Once it is taken, `task.answers` has the detail.",
    ),
    action: actionSchema,
    civic: civicDraftSchema,
    remember: z.object({ key: factKeySchema, value: z.string() }).describe("A fact that the person could save."),
    reasoning: z.string(),
    tool_calls: z.array(placedCallSchema),
    sources: z.array(sourceSchema),
    notices: z.array(z.string()),
    model: z.string(),
    error: errorBodySchema,
    feedback: z.enum(["up", "down"]),
  })
  .partial();
export type Metadata = z.infer<typeof metadataSchema>;

export const messageStatusSchema = z.enum(["streaming", "complete", "stopped", "failed"]);
export type MessageStatus = z.infer<typeof messageStatusSchema>;

export const messageSchema = z.object({
  id: z.string(),
  parent_id: z.string().nullable(),
  role: z.enum(["user", "assistant"]),
  content: z.string(),
  parts: z.array(partSchema).describe("What the message holds, in order. Pass over a type that you do not know."),
  status: messageStatusSchema,
  metadata: metadataSchema,
  created_at: z.string(),
  sibling_ids: z
    .array(z.string())
    .optional()
    .describe("Every branch at this point, oldest first, if there are several."),
});
export type SentMessage = z.infer<typeof messageSchema>;
/** As the store and the page keep it. `partsOf` gives its parts, so that they can never fall out of step. */
export type Message = Omit<SentMessage, "parts">;
