import { z } from "zod";
import { modelStateSchema } from "./model-status";

const builtInModelSchema = z.object({
  source: z.string().describe("Its Hugging Face name, or the path that EMBEDDED_MODEL gives."),
  name: z.string(),
  about: z.string().nullable(),
  size_bytes: z.number().nullable().describe("Null until a download has begun."),
  fit: z.enum(["good", "tight", "too_large"]).nullable().describe("How it fits this computer's memory."),
  in_use: z.boolean(),
  downloaded: z.boolean(),
  can_delete: z.boolean(),
  status: modelStateSchema.nullable().describe("Null when it is neither running nor being fetched."),
});
export type BuiltInModel = z.infer<typeof builtInModelSchema>;

export const builtInModelsSchema = z.object({
  models: z.array(builtInModelSchema),
  locked: z.boolean().describe("EMBEDDED_MODEL is set, so no other model can be chosen."),
  memory_bytes: z.number(),
  running: z
    .object({ context_tokens: z.number(), gpu: z.string().nullable() })
    .nullable()
    .describe("Null while no built-in model is loaded."),
});
export type BuiltInModels = z.infer<typeof builtInModelsSchema>;

export const builtInActionSchema = z.object({
  action: z.enum(["download", "cancel", "use", "delete"]),
  source: z.string().trim().min(1).max(300).describe("owner/name, or owner/name/file.gguf."),
});
export type BuiltInAction = z.infer<typeof builtInActionSchema>;
