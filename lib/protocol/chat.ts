import { z } from "zod";
import { actionSchema } from "./action";
import { userLocationSchema } from "./civic";
import { clarificationSchema, clickedAnswersSchema } from "./clarification";
import { conversationModeSchema, type ConversationSummary } from "./conversation";
import type { ErrorBody } from "./error-body";
import type { Metadata } from "./flat/flat";
import { LIMITS } from "./limits";
import { messageSchema, type SentMessage } from "./message";
import type { Waiting } from "./model-status";
import type { Part } from "./part";
import { assumptionSchema, questionSchema, replyIntentSchema } from "./question";
import { boundedText, filledText, idField, optional } from "./text-fields";
import { toolsOffSchema } from "./tools";

const messageText = boundedText(LIMITS.messageChars);

/** What every request that starts an answer may carry. */
export const turnOptionsSchema = z.object({
  interactive_mode: optional(z.boolean()).describe("Whether a question may be asked. The default is false."),
  user_location: optional(userLocationSchema),
  defer_wording: optional(z.boolean()).describe(
    "Give a civic result at once, in the complaint's own words. The default is to wait for the model's wording.",
  ),
  client_message_id: optional(idField).describe("The same id sent again returns the first result."),
});
export type TurnOptions = z.infer<typeof turnOptionsSchema>;

export const chatRequestSchema = turnOptionsSchema.extend({
  message: optional(messageText),
  conversation_id: optional(idField),
  workspace_id: optional(idField),
  mode: optional(conversationModeSchema),
  tools_off: optional(toolsOffSchema),
  attachment_ids: optional(z.array(idField).max(LIMITS.attachmentsPerMessage)),
  is_clarification_response: optional(z.boolean()),
  clarification_response: optional(messageText),
  original_query: optional(messageText),
  clarification_id: optional(idField),
  answers: optional(clickedAnswersSchema),
  skip: optional(z.boolean()),
});
export type ChatRequest = z.infer<typeof chatRequestSchema>;

export const editRequestSchema = turnOptionsSchema.extend({ message: filledText(LIMITS.messageChars) });
export type EditRequest = z.infer<typeof editRequestSchema>;

export const choiceRequestSchema = turnOptionsSchema.extend({
  answers: optional(clickedAnswersSchema).describe("For a closed card, or for an answer with an offer."),
  alternative: optional(filledText(500)).describe("For an answer that states an assumption."),
});
export type ChoiceRequest = z.infer<typeof choiceRequestSchema>;

export const chatResponseSchema = z.object({
  conversation_id: z.string(),
  message: messageSchema,
  requires_clarification: z.boolean(),
  clarification_question: z.string().nullable(),
  possible_interpretations: z.array(z.string()),
  clarification: clarificationSchema.nullable(),
  reply_intent: replyIntentSchema.nullable(),
  paused: z.boolean().describe('True for a reply such as "hang on", whose intent is UNCLEAR.'),
  assumptions: z.array(assumptionSchema),
  offer: questionSchema.nullable().describe("A question beside the answer, which needs no reply."),
  action: actionSchema.nullable(),
});
export type ChatResponse = z.infer<typeof chatResponseSchema>;

export interface TurnStart {
  conversation_id: string;
  /** The assistant's message. */
  message_id: string;
  /** Its text follows as deltas, so its content is empty here. */
  message: SentMessage;
  /** The message that it answers. */
  user_message: SentMessage | null;
  conversation: ConversationSummary;
}

/** The server-sent events of one answer. `done` and `error` end it. */
export type TurnEvent =
  | { event: "start"; data: TurnStart }
  | { event: "waiting"; data: Waiting }
  | { event: "reasoning"; data: { text: string } }
  | { event: "delta"; data: { text: string } }
  /** All of the answer's tool calls and sources so far. Only an answer that has some sends it. `parts` places them. */
  | { event: "tools"; data: Pick<Metadata, "tool_calls" | "sources"> & { parts: Part[] } }
  /** Drop the text and the reasoning so far. They are sent again. */
  | { event: "reset"; data: Record<string, never> }
  | { event: "done"; data: ChatResponse }
  | { event: "error"; data: { error: ErrorBody; conversation_id: string; message: SentMessage } };
