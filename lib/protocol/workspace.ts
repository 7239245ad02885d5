import { z } from "zod";
import { factKeySchema } from "./question";

export const workspaceSchema = z.object({ id: z.string(), name: z.string(), created_at: z.string() });
export type Workspace = z.infer<typeof workspaceSchema>;

const plainNoteSchema = z.object({
  id: z.string(),
  workspace_id: z.string(),
  title: z.string(),
  body: z.string().describe("Markdown."),
  created_at: z.string(),
  updated_at: z.string(),
});
export type Note = z.infer<typeof plainNoteSchema>;

export const noteSchema = plainNoteSchema.extend({
  version: z.string().describe("Changes with the title or the body."),
});
export type VersionedNote = z.infer<typeof noteSchema>;

export const factSchema = z.object({ key: factKeySchema, value: z.string(), updated_at: z.string() });
export type Fact = z.infer<typeof factSchema>;
