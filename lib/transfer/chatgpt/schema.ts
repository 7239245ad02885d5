import { z } from "zod";
import { anyList, flag, isRecord, maybe, text, time } from "../foreign/lenient";

export const partSchema = z.union([z.string(), z.object({ content_type: text, text })]);
export const thoughtSchema = z.object({ summary: text, content: text });
export const fileSchema = z.object({ name: z.string(), mime_type: text });
export const pageSchema = z.object({ title: text, url: text });
export const referenceSchema = z.object({ matched_text: z.string(), alt: text, items: anyList, ...pageSchema.shape });
export const citationSchema = z.object({ start_ix: z.number(), metadata: pageSchema });
export const canvasSchema = z.object({ type: text, content: text, updates: anyList });
export const canvasUpdateSchema = z.object({ replacement: z.string() });

const messageSchema = z.object({
  author: z.object({ role: z.string() }),
  create_time: time,
  status: text,
  recipient: text,
  channel: text,
  content: z.object({ content_type: text, parts: anyList, text, language: text, thoughts: anyList }).nullish(),
  metadata: maybe(
    z.object({
      is_visually_hidden_from_conversation: flag,
      model_slug: text,
      finish_details: maybe(z.object({ type: text })),
      attachments: anyList,
      content_references: anyList,
      citations: anyList,
      chatgpt_sdk: maybe(z.object({ widget_state: z.unknown().optional() })),
    }),
  ),
});
export type ChatGptMessage = z.infer<typeof messageSchema>;

/** The state of the Deep Research widget, once it has its report. */
export const researchSchema = z.object({ report_message: messageSchema.omit({ author: true }) });

export const nodeSchema = z.object({ parent: z.string().nullish(), message: messageSchema.nullish() });

export const conversationSchema = z.object({
  id: text,
  conversation_id: text,
  title: text,
  create_time: time,
  update_time: time,
  current_node: text,
  is_starred: flag,
  pinned_time: z.unknown().optional(),
  mapping: z.custom<object>(isRecord),
});
