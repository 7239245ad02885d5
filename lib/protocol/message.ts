import { z } from "zod";
import { modeSchema } from "./clarification";
import { flatSchema } from "./flat/flat";
import { mainPartSchema, sidePartSchema, type Part } from "./part";

export const messageStatusSchema = z.enum(["streaming", "complete", "stopped", "failed"]);
export type MessageStatus = z.infer<typeof messageStatusSchema>;

const envelopeSchema = z.object({
  id: z.string(),
  parent_id: z.string().nullable(),
  role: z.enum(["user", "assistant"]),
  status: messageStatusSchema,
  request_id: z.string().nullable().describe("The user message that began the request which this one belongs to."),
  mode: modeSchema.nullable().describe("The mode that handled that request."),
  created_at: z.string(),
  sibling_ids: z
    .array(z.string())
    .optional()
    .describe("Every branch at this point, oldest first, if there are several."),
});

/** A list of typed parts, with its place in a conversation. The store, the turn and the page all work with this. */
export type Message = z.infer<typeof envelopeSchema> & { parts: Part[] };

/** A message as the API sends it. Programs were written for the eight main types of part, so the others travel apart. */
export const messageSchema = envelopeSchema.extend({
  parts: z.array(mainPartSchema).describe("What the message says, in order. Pass over a type that you do not know."),
  side_parts: z
    .array(sidePartSchema)
    .describe("What goes with it, at most one of each type. Pass over a type that you do not know."),
  ...flatSchema.shape,
});
export type SentMessage = z.infer<typeof messageSchema>;
