import { z } from "zod";
import { modelInfoSchema, modelLimitsSchema, modelStateSchema } from "./model-status";
import { boundedText, optional } from "./text-fields";

export const modelServerInputSchema = z.object({
  base_url: z.url({ protocol: /^https?$/, error: "must be a URL that starts with http:// or https://" }).max(2000),
  api_key: optional(boundedText(4000)).describe("Left out: the saved key is kept, if the URL is the same."),
  model: optional(boundedText(300)),
});
export type ModelServerInput = z.infer<typeof modelServerInputSchema>;

export const connectionInputSchema = modelServerInputSchema.extend({
  name: optional(boundedText(60).trim()).describe("Left out: the service's name, or its host."),
});
export type ConnectionInput = z.infer<typeof connectionInputSchema>;

export const modelServerSchema = z.object({
  source: z.enum(["environment", "page", "embedded"]).describe("The environment wins, and locks the page's form."),
  base_url: z.string().nullable(),
  has_key: z.boolean().describe("The key itself is never sent back."),
  model: z.string().nullable(),
});
export type ModelServer = z.infer<typeof modelServerSchema>;

export const serverCheckSchema = z.object({
  models: z.array(z.string()),
  model: z.string().describe("The one that was asked for a token, and answered."),
  context_tokens: modelLimitsSchema.shape.context_tokens,
});
export type ServerCheck = z.infer<typeof serverCheckSchema>;

export const modelDefaultsSchema = z.object({
  default_model: boundedText(300).nullable().describe("connection/model, for whoever has made no choice."),
  quick_model: boundedText(300).nullable().describe("connection/model, for cards, explanations and titles."),
  offers_built_in: z.boolean().describe("Whether people may pick the built-in model while there are servers."),
});
export type ModelDefaults = z.infer<typeof modelDefaultsSchema>;

const connectionName = z.object({ id: z.string(), name: z.string() });

export const connectionListSchema = z.object({
  connections: z.array(connectionName.extend({ destination: modelInfoSchema.shape.destination })),
  default_model: z.string().describe("connection/model. It ends at the slash while a server's model is not chosen."),
  quick_model: modelDefaultsSchema.shape.quick_model,
});
export type ConnectionList = z.infer<typeof connectionListSchema>;

export const connectionSettingsSchema = z.object({
  servers: z.array(
    modelServerSchema
      .omit({ source: true })
      .extend({ ...connectionName.shape, locked: z.boolean().describe("The environment sets it.") }),
  ),
  offers_built_in: modelDefaultsSchema.shape.offers_built_in,
});
export type ConnectionSettings = z.infer<typeof connectionSettingsSchema>;

const encoderStateSchema = z.enum(["loading", "ready", "off"]).describe("While it is off, Askback asks less.");

export const modelStatusSchema = z.object({
  model: modelInfoSchema,
  connection: z.string().describe("The id of the connection that has the model."),
  quick: modelInfoSchema.nullable().describe("The quick model, if the admin has named one."),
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
