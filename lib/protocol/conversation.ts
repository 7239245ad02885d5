import { z } from "zod";
import { clarificationSchema } from "./clarification";
import { LIMITS } from "./limits";
import { messageSchema } from "./message";
import { toolsOffSchema } from "./tools";

export const conversationModeSchema = z.enum(["chat", "civic"]);
export type ConversationMode = z.infer<typeof conversationModeSchema>;

export const conversationSummarySchema = z.object({
  id: z.string(),
  title: z.string(),
  mode: conversationModeSchema,
  pinned: z.boolean(),
  workspace_id: z.string().nullable(),
  tools_off: toolsOffSchema.optional(),
  created_at: z.string(),
  updated_at: z.string(),
  snippet: z.string().optional().describe("In search results: the text around a match."),
  match_id: z.string().optional().describe("In search results: the message with that match, on any branch."),
});
export type ConversationSummary = z.infer<typeof conversationSummarySchema>;

export const conversationPageSchema = z.object({
  conversations: z.array(conversationSummarySchema),
  next_cursor: z.string().nullable(),
});
export type ConversationPage = z.infer<typeof conversationPageSchema>;

export const conversationSchema = conversationSummarySchema.extend({
  messages: z.array(messageSchema).describe("The current branch, oldest first."),
  clarification: clarificationSchema.nullable(),
});
export type Conversation = z.infer<typeof conversationSchema>;

export const messageRangeSchema = z
  .object({
    limit: z.coerce
      .number()
      .int()
      .min(1)
      .max(LIMITS.messagesPerPage)
      .describe("Give only the last messages, at most this many. There are more while the first one has a parent_id."),
    before: z.string().describe("Give the messages just above the one with this id."),
  })
  .partial();
export type MessageRange = z.infer<typeof messageRangeSchema>;
