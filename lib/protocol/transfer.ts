import { z } from "zod";
import type { ErrorBody } from "./message";

export const importResultSchema = z.object({
  imported: z.number().describe("Conversations added."),
  skipped: z.number().describe("Conversations that were there already."),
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
