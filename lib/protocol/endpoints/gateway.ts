import { z } from "zod";
import { completionRequestSchema } from "../completion";
import type { Endpoint } from "../endpoint";
import { LIMITS } from "../limits";
import { responseRequestSchema, responseSchema } from "../responses";

const modelSchema = z.object({ id: z.string(), object: z.literal("model"), created: z.number(), owned_by: z.string() });

export const gatewayEndpoints = {
  openAiModels: {
    method: "GET",
    path: "/v1/models",
    summary: "List models, as OpenAI does",
    response: z.object({ object: z.literal("list"), data: z.array(modelSchema) }),
  },
  openAiModel: {
    method: "GET",
    path: "/v1/models/{id}",
    slashesInId: true,
    summary: "One model of that list",
    response: modelSchema,
  },
  openAiCompletion: {
    method: "POST",
    path: "/v1/chat/completions",
    costly: true,
    summary:
      "A chat completion, as OpenAI gives. X-Clarify: ask, or a model name ending in :clarify, turns questions on",
    body: completionRequestSchema,
    maxBodyBytes: LIMITS.completionBodyBytes,
    streams: true,
  },
  openAiRespond: {
    method: "POST",
    path: "/v1/responses",
    costly: true,
    summary: "A response, as OpenAI's Responses API gives. Questions are turned on as for a chat completion",
    body: responseRequestSchema,
    maxBodyBytes: LIMITS.completionBodyBytes,
    response: responseSchema,
    streams: true,
  },
  openAiResponse: { method: "GET", path: "/v1/responses/{id}", summary: "A stored response", response: responseSchema },
  openAiDeleteResponse: {
    method: "DELETE",
    path: "/v1/responses/{id}",
    summary: "Erase a stored response",
    response: z.object({ id: z.string(), object: z.literal("response"), deleted: z.literal(true) }),
  },
} satisfies Record<string, Endpoint>;
