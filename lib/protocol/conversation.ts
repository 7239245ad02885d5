import { z } from "zod";
import { clarificationSchema } from "./clarification";
import { messageSchema } from "./message";

export const conversationModeSchema = z.enum(["chat", "civic"]);
export type ConversationMode = z.infer<typeof conversationModeSchema>;

export const conversationSummarySchema = z.object({
  id: z.string(),
  title: z.string(),
  mode: conversationModeSchema,
  pinned: z.boolean(),
  workspace_id: z.string().nullable(),
  created_at: z.string(),
  updated_at: z.string(),
  snippet: z.string().optional().describe("In search results: the text around a match."),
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
