import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { z } from "zod";
import { replyIntentSchema } from "@/lib/protocol/question";
import { projectPath } from "@/lib/runtime/project-path";
import { rowSchema, type ReplyRow } from "./reply-rows";

const fileSchema = z.array(
  rowSchema
    .pick({ question: true, type: true, options: true })
    .extend({ replies: z.record(z.string(), z.array(z.string())) }),
);

/** Our own everyday replies, which are never trained on. Each list is keyed by its intent, or by the options it picks. */
export function heldOutRows(): ReplyRow[] {
  const questions = fileSchema.parse(parse(readFileSync(projectPath("training/replies/held-out.yaml"), "utf8")));
  return questions.flatMap(({ replies, ...asked }) =>
    Object.entries(replies).flatMap(([key, texts]) => {
      const selected = key.match(/\d+/g)?.map(Number);
      const label = selected ? "OPTION_SELECTED" : replyIntentSchema.parse(key);
      return texts.map((reply) => ({ ...asked, id: reply, set: "held-out", reply, label, selected }));
    }),
  );
}
