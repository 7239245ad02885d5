import { z } from "zod";
import type { ErrorBody } from "./error-body";

const leftOutSchema = z
  .object({
    images: z.number(),
    files: z.number().describe("Attached files whose content was not in the export, or was too long."),
    tool_calls: z.number(),
    instructions: z.number().describe("System prompts, custom instructions and memories."),
    projects: z.number().describe("Files of projects and memories in Claude's zip."),
    other: z.number().describe("Parts of a kind that Askback cannot show, such as audio."),
  })
  .partial();
export type LeftOut = z.infer<typeof leftOutSchema>;

export const importResultSchema = z.object({
  imported: z.number().describe("Conversations added."),
  skipped: z.number().describe("Conversations that were there already."),
  left_out: leftOutSchema.optional().describe("What the added conversations had in the other app, and lack here."),
});
export type ImportResult = z.infer<typeof importResultSchema>;

export interface ImportProgress {
  /** The whole file is checked before any of it is stored. */
  step: "checking" | "storing";
  done_bytes: number;
  total_bytes: number;
}

export type ImportEvent =
  | { event: "progress"; data: ImportProgress }
  | { event: "done"; data: ImportResult }
  | { event: "error"; data: { error: ErrorBody } };
