import { z } from "zod";
import {
  conversationPageSchema,
  conversationSchema,
  conversationSummarySchema,
  messageRangeSchema,
} from "../conversation";
import type { Endpoint } from "../endpoint";
import { LIMITS } from "../limits";
import { boundedText, filledText, idField, okSchema } from "../text-fields";
import { toolsOffSchema } from "../tools";

const path = "/api/conversations/{id}";

export const conversationEndpoints = {
  listConversations: {
    method: "GET",
    path: "/api/conversations",
    summary: "List conversations, pinned ones first, or search their titles and text",
    query: z.object({ q: boundedText(500), cursor: z.string(), workspace_id: z.string() }).partial(),
    response: conversationPageSchema,
  },
  getConversation: {
    method: "GET",
    path,
    summary: "Read the current branch, whole or a page at a time",
    query: messageRangeSchema,
    response: conversationSchema,
  },
  updateConversation: {
    method: "PATCH",
    path,
    summary: "Rename, pin or move a conversation, or switch its tools",
    body: z
      .object({
        title: filledText(LIMITS.titleChars),
        pinned: z.boolean(),
        workspace_id: idField.nullable(),
        tools_off: toolsOffSchema,
      })
      .partial()
      .refine((change) => Object.keys(change).length > 0, "must have a title, pinned, workspace_id or tools_off"),
    response: conversationSummarySchema,
  },
  deleteConversation: { method: "DELETE", path, summary: "Delete a conversation", response: okSchema },
  restoreConversation: {
    method: "POST",
    path: `${path}/restore`,
    summary: `Undo a deletion, within ${LIMITS.undoSeconds} seconds`,
    response: conversationSummarySchema,
  },
  stop: { method: "POST", path: `${path}/stop`, summary: "End the running answer", response: okSchema },
  join: {
    method: "GET",
    path: `${path}/stream`,
    summary: "Join the running answer, or replay the last one, from Last-Event-ID",
    produces: "text/event-stream",
  },
} satisfies Record<string, Endpoint>;
