import { z } from "zod";
import { actionSchema } from "../action";
import { attachmentSchema } from "../attachment";
import { civicDraftSchema } from "../civic-draft";
import { clarificationSchema, modeSchema, replyRecordSchema, storedOfferSchema } from "../clarification";
import { errorBodySchema } from "../error-body";
import { sourceSchema, toolCallSchema } from "../part";
import { assumptionSchema, factKeySchema, replyIntentSchema } from "../question";
import { taskSchema } from "../task";

const placedCallSchema = toolCallSchema.extend({
  at: z.number().describe("How much of `content` comes before the call."),
});

const metadataSchema = z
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

/** A message's parts as one text and a set of fields. Only replies of the API, and exports, have this form. */
export const flatSchema = z.object({ content: z.string(), metadata: metadataSchema });
export type Flat = z.infer<typeof flatSchema>;
