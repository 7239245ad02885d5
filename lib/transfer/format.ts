import { z } from "zod";
import { conversationModeSchema } from "@/lib/protocol/conversation";
import { LIMITS } from "@/lib/protocol/limits";
import { messageSchema } from "@/lib/protocol/message";
import { preferencesSchema } from "@/lib/protocol/preferences";
import { factKeySchema } from "@/lib/protocol/question";
import type { LeftOut } from "@/lib/protocol/transfer";
import { boundedText, filledText, idField } from "@/lib/protocol/text-fields";
import { toolsOffSchema } from "@/lib/protocol/tools";

// The export's format. Every later version must open it, so a field may be added here, but never changed or required.

export const FORMAT = "askback";
export const VERSION = 1;

const isoTime = z.iso.datetime({ offset: true, error: "must be a time such as 2026-01-31T09:30:00Z" });
/** Tools that have loaded and saved a file may write "2026-01-31 09:30:00+0100". */
const respell = (text: string) => text.replace(" ", "T").replace(/([+-]\d\d)(\d\d)$/, "$1:$2");
/** The store sorts times as text, so all are brought to one spelling. An offset can push one out of range. */
const time = z
  .string()
  .transform(respell)
  .pipe(isoTime)
  .transform((text) => new Date(text).toISOString())
  .pipe(isoTime);

const identified = z.object({
  id: idField,
  origin: filledText(300).nullish().describe("Where an imported item was first made, such as chatgpt:ID."),
});
export type Identified = z.infer<typeof identified>;

export const savedPreferencesSchema = preferencesSchema.partial();

export const factItem = z.object({ key: factKeySchema, value: filledText(LIMITS.factChars), updated_at: time });

export const workspaceItem = identified.extend({ name: filledText(LIMITS.titleChars), created_at: time });
export type WorkspaceItem = z.infer<typeof workspaceItem>;

export const noteItem = identified.extend({
  workspace_id: idField,
  title: filledText(LIMITS.titleChars),
  body: boundedText(LIMITS.noteChars),
  created_at: time,
  updated_at: time,
});
export type NoteItem = z.infer<typeof noteItem>;

export const messageItem = messageSchema
  .pick({ role: true, content: true, status: true, metadata: true })
  .extend({ id: idField, parent_id: idField.nullable(), created_at: time });
export type MessageItem = z.infer<typeof messageItem>;

/** Its `messages` are checked one by one, since a list of every fault in a long one could fill the memory. */
export const conversationHead = identified.extend({
  title: boundedText(LIMITS.titleChars),
  title_is_custom: z.boolean(),
  mode: conversationModeSchema,
  pinned: z.boolean(),
  workspace_id: idField.nullable(),
  tools_off: toolsOffSchema.optional(),
  leaf_id: idField.nullable(),
  created_at: time,
  updated_at: time,
});
export type ConversationItem = z.infer<typeof conversationHead> & { messages: MessageItem[] };
/** A conversation that is ready to store, with what its conversion from another app lost. */
export type CheckedConversation = ConversationItem & { left_out?: LeftOut };

export const attachmentItem = z.object({
  id: idField,
  conversation_id: idField,
  name: filledText(255),
  notice: boundedText(1000).nullable(),
  created_at: time,
  text: boundedText(LIMITS.attachmentChars),
  base64: z.string(),
});
export type AttachmentItem = z.infer<typeof attachmentItem>;
