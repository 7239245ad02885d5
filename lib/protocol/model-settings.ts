import { z } from "zod";
import { modelInfoSchema, modelStateSchema } from "./model-status";
import { boundedText, optional } from "./text-fields";

export const modelServerInputSchema = z.object({
  base_url: z.url({ protocol: /^https?$/, error: "must be a URL that starts with http:// or https://" }).max(2000),
  api_key: optional(boundedText(4000)).describe("Left out: the saved key is kept, if the URL is the same."),
  model: optional(boundedText(300)),
});
export type ModelServerInput = z.infer<typeof modelServerInputSchema>;

export const modelServerSchema = z.object({
  source: z.enum(["environment", "page", "embedded"]).describe("The environment wins, and locks the page's form."),
  base_url: z.string().nullable(),
  has_key: z.boolean().describe("The key itself is never sent back."),
  model: z.string().nullable(),
});
export type ModelServer = z.infer<typeof modelServerSchema>;

const encoderStateSchema = z.enum(["loading", "ready", "off"]).describe("While it is off, Askback asks less.");

export const modelStatusSchema = z.object({
  model: modelInfoSchema,
  status: modelStateSchema,
  encoder: encoderStateSchema,
});
export type ModelStatus = z.infer<typeof modelStatusSchema>;

export const healthSchema = z.object({
  status: z.enum(["ok", "starting", "failed"]),
  encoder: encoderStateSchema,
  model: modelStateSchema,
});
export type Health = z.infer<typeof healthSchema>;
