import { z } from "zod";
import {
  chatRequestSchema,
  chatResponseSchema,
  choiceRequestSchema,
  editRequestSchema,
  turnOptionsSchema,
} from "../chat";
import { analysisSchema, analyzeRequestSchema, replyReadingSchema, replyRequestSchema } from "../clarify";
import { conversationSchema, messageRangeSchema } from "../conversation";
import type { Endpoint } from "../endpoint";
import { messageSchema } from "../message";

const turn = { method: "POST", response: chatResponseSchema, streams: true, costly: true } as const;

export const chatEndpoints = {
  chat: {
    ...turn,
    path: "/api/chat",
    summary: "Send a message, or reply to the open question",
    body: chatRequestSchema,
  },
  regenerate: {
    ...turn,
    path: "/api/messages/{id}/regenerate",
    summary: "Write an answer again, as a new branch",
    body: turnOptionsSchema,
  },
  editMessage: {
    ...turn,
    path: "/api/messages/{id}/edit",
    summary: "Send a changed copy of a user message, as a new branch",
    body: editRequestSchema,
  },
  changeChoice: {
    ...turn,
    path: "/api/messages/{id}/choice",
    summary: "Change a closed card's choice or an answer's assumption, or take its offer, as a new branch",
    body: choiceRequestSchema,
  },
  selectBranch: {
    method: "POST",
    path: "/api/messages/{id}/select",
    summary: "Move to the branch that holds this message",
    query: messageRangeSchema.pick({ limit: true }).extend({
      stay: z.literal("true").optional().describe("Stay on the current branch if it holds the message."),
    }),
    response: conversationSchema,
  },
  feedback: {
    method: "POST",
    path: "/api/messages/{id}/feedback",
    summary: "Mark an answer up or down, or a question as needless",
    body: z.object({ rating: z.enum(["up", "down"]).nullable().optional(), needless: z.literal(true).optional() }),
    response: messageSchema,
  },
  analyze: {
    method: "POST",
    path: "/api/clarify/analyze",
    costly: true,
    summary: "Say whether a message needs a question",
    body: analyzeRequestSchema,
    response: analysisSchema,
  },
  readReply: {
    method: "POST",
    path: "/api/clarify/reply",
    costly: true,
    summary: "Read a reply to a question",
    body: replyRequestSchema,
    response: replyReadingSchema,
  },
} satisfies Record<string, Endpoint>;
