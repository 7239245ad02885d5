import { z } from "zod";

// ChatGPT's export has no published schema and changes without notice, so only its tree is required of it.

const maybe = <T extends z.ZodType>(schema: T) => schema.optional().catch(undefined);
const text = maybe(z.string());
/** Far more parts or references than any message has. Trying millions would hold up the server. */
const MAX_MEMBERS = 10_000;
const anyList = maybe(z.custom<unknown[]>(Array.isArray).transform((list) => list.slice(0, MAX_MEMBERS)));
/** Seconds since 1970. A number that would be thousands of years away is in milliseconds. */
const time = maybe(
  z
    .number()
    .min(0)
    .max(1e14)
    .transform((value) => (value > 1e11 ? value / 1000 : value)),
);

/** The members of `list` that fit `schema`. */
export const fitting = <T extends z.ZodType>(schema: T, list: unknown[] = []): z.output<T>[] =>
  list.flatMap((each) => {
    const { success, data } = schema.safeParse(each);
    return success ? [data] : [];
  });

export const partSchema = z.union([z.string(), z.object({ content_type: text, text })]);
export const thoughtSchema = z.object({ summary: text, content: text });
export const fileSchema = z.object({ name: z.string(), mime_type: text });
export const referenceSchema = z.object({ matched_text: z.string(), alt: z.string() });
export const canvasSchema = z.object({ type: text, content: z.string() });

const messageSchema = z.object({
  author: z.object({ role: z.string() }),
  create_time: time,
  status: text,
  recipient: text,
  channel: text,
  content: z.object({ content_type: text, parts: anyList, text, language: text, thoughts: anyList }).nullish(),
  metadata: maybe(
    z.object({
      is_visually_hidden_from_conversation: maybe(z.boolean()),
      model_slug: text,
      finish_details: maybe(z.object({ type: text })),
      attachments: anyList,
      content_references: anyList,
    }),
  ),
});
export type ChatGptMessage = z.infer<typeof messageSchema>;

export const nodeSchema = z.object({ parent: z.string().nullish(), message: messageSchema.nullish() });

export const conversationSchema = z.object({
  id: text,
  conversation_id: text,
  title: text,
  create_time: time,
  update_time: time,
  current_node: text,
  is_starred: maybe(z.boolean()),
  pinned_time: z.unknown().optional(),
  mapping: z.custom<object>((value) => typeof value === "object" && value !== null && !Array.isArray(value)),
});
