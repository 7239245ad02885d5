import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";

const rowSchema = z.object({
  id: z.string(),
  message: z.string(),
  history: z.array(z.object({ role: z.enum(["user", "assistant"]), content: z.string() })).default([]),
  label: z.enum(["ask", "answer"]),
  kind: z.string().nullish(),
});
export type Row = z.infer<typeof rowSchema> & { set: string };

/** Every row of the `ask` data in one split. `set` is the file's name without its endings. */
export function readRows(dataDir: string, split: "train" | "dev"): Row[] {
  const folder = path.join(dataDir, "ask");
  const ending = `.${split}.jsonl`;
  const files = readdirSync(folder).filter((file) => file.endsWith(ending));
  return files.sort().flatMap((file) =>
    readFileSync(path.join(folder, file), "utf8")
      .split("\n")
      .filter(Boolean)
      .map((line) => ({ ...rowSchema.parse(JSON.parse(line)), set: path.basename(file, ending) })),
  );
}

/** Only this half of the dev rows was ever read, or had its errors looked at. */
export const isTuningRow = ({ id }: Row): boolean => createHash("sha256").update(id).digest().readUInt8() % 2 === 0;
