import { z } from "zod";
import { attachmentSchema } from "../attachment";
import type { Endpoint } from "../endpoint";
import { filledText } from "../text-fields";
import { importResultSchema } from "../transfer";

export const fileEndpoints = {
  uploadAttachment: {
    method: "POST",
    path: "/api/attachments",
    costly: true,
    summary: "Upload a file, to send with a message",
    query: z.object({ name: filledText(255) }),
    upload: true,
    response: attachmentSchema,
  },
  getAttachment: {
    method: "GET",
    path: "/api/attachments/{id}",
    summary: "Download an attachment",
    produces: "application/octet-stream",
  },
  getAttachmentText: {
    method: "GET",
    path: "/api/attachments/{id}/text",
    summary: "Get the text that was read from an attachment",
    produces: "text/plain",
  },
  exportConversation: {
    method: "GET",
    path: "/api/conversations/{id}/export",
    summary: "Download the current branch as Markdown",
    produces: "text/markdown",
  },
  exportAll: { method: "GET", path: "/api/export", costly: true, summary: "Download everything as versioned JSON" },
  importFile: {
    method: "POST",
    path: "/api/import",
    costly: true,
    summary: "Import an export of Askback, ChatGPT, Claude, Open WebUI or LibreChat",
    upload: true,
    response: importResultSchema,
    streams: true,
  },
} satisfies Record<string, Endpoint>;
