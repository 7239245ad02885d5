import { z } from "zod";

export const modelStateSchema = z.discriminatedUnion("state", [
  z.object({ state: z.literal("ready") }),
  z.object({
    state: z.literal("preparing"),
    step: z.enum(["downloading", "checking", "converting", "loading"]),
    done_bytes: z.number(),
    total_bytes: z.number().nullable(),
  }),
  z.object({ state: z.literal("failed"), message: z.string().describe("The cause, and what to set or do.") }),
]);
export type ModelState = z.infer<typeof modelStateSchema>;

export const modelInfoSchema = z.object({
  kind: z.enum(["embedded", "remote"]),
  name: z.string().nullable().describe("Null while a server's model is not known or not chosen."),
  destination: z.string().nullable().describe("The host that messages go to. Null when they stay on this computer."),
});
export type ModelInfo = z.infer<typeof modelInfoSchema>;

export const modelLimitsSchema = z.object({
  context_tokens: z.number().nullable().describe("The context in use. Null when the server does not tell."),
  off: z
    .array(
      z.object({
        feature: z.string().describe("Such as tools, images, reasoning, json_schema, system or temperature."),
        reason: z.string().describe("What the server said."),
        retry_at: z.string().describe("From then on it is sent again."),
      }),
    )
    .describe("What the server has refused, and is left out for now."),
});
export type ModelLimits = z.infer<typeof modelLimitsSchema>;

export const waitingSchema = z.object({
  reason: z
    .enum(["model", "queue", "retry"])
    .describe("The model is not ready, others are ahead, or a call is retried."),
  position: z.number().optional().describe("How many requests are ahead in the queue."),
});
export type Waiting = z.infer<typeof waitingSchema>;
