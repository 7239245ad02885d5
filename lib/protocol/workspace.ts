import { z } from "zod";
import { factKeySchema } from "./question";

export const workspaceSchema = z.object({ id: z.string(), name: z.string(), created_at: z.string() });
export type Workspace = z.infer<typeof workspaceSchema>;

export const noteSchema = z.object({
  id: z.string(),
  workspace_id: z.string(),
  title: z.string(),
  body: z.string().describe("Markdown."),
  created_at: z.string(),
  updated_at: z.string(),
});
export type Note = z.infer<typeof noteSchema>;

export const factSchema = z.object({ key: factKeySchema, value: z.string(), updated_at: z.string() });
export type Fact = z.infer<typeof factSchema>;
