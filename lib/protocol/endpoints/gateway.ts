import { z } from "zod";
import { completionRequestSchema } from "../completion";
import type { Endpoint } from "../endpoint";
import { LIMITS } from "../limits";

const modelSchema = z.object({ id: z.string(), object: z.literal("model"), created: z.number(), owned_by: z.string() });

export const gatewayEndpoints = {
  openAiModels: {
    method: "GET",
    path: "/v1/models",
    summary: "List models, as OpenAI does",
    response: z.object({ object: z.literal("list"), data: z.array(modelSchema) }),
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
} satisfies Record<string, Endpoint>;
