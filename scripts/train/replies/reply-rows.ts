import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { questionTypeSchema, replyIntentSchema, type Question } from "@/lib/protocol/question";

export const rowSchema = z.object({
  id: z.string(),
  question: z.string(),
  type: questionTypeSchema.optional(),
  options: z.array(z.object({ label: z.string(), description: z.string().optional() })),
  reply: z.string(),
  label: replyIntentSchema,
  selected: z.array(z.number()).optional(),
});
export type ReplyRow = z.infer<typeof rowSchema> & { set: string };

/** Every row of one split in `dataDir`/replies, with the name of its set. */
export function replyRows(dataDir: string, split: "train" | "dev"): ReplyRow[] {
  const folder = path.join(dataDir, "replies");
  const ending = `.${split}.jsonl`;
  return readdirSync(folder)
    .filter((file) => file.endsWith(ending))
    .sort()
    .flatMap((file) =>
      readFileSync(path.join(folder, file), "utf8")
        .trim()
        .split("\n")
        .map((line) => ({ ...rowSchema.parse(JSON.parse(line)), set: file.slice(0, -ending.length) })),
    );
}

/** The question as POST /api/clarify/reply builds it. */
export function questionOf({ question, type, options }: ReplyRow): Question {
  return {
    id: "question",
    question,
    type: type ?? (options.length > 0 ? "chips" : "yes_no"),
    options: options.map((option, index) => ({ ...option, value: String(index) })),
    preselected: null,
    required: false,
  };
}
