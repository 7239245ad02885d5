// `npm run eval-retrieval -- FOLDER`: how often the right passage is sent. See docs/long-documents.md.
import { readFileSync } from "node:fs";
import path from "node:path";
import { fitFiles } from "@/lib/chat/prompt/fit-files";
import { askUserToolFor } from "@/lib/clarification/ask-user-tool";
import { promptBudget } from "@/lib/models/fit-messages";
import { estimateTokens } from "@/lib/models/estimate-tokens";
import { projectPath } from "@/lib/runtime/project-path";

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("Name the folder that holds the documents. docs/long-documents.md lists them.");

const rows = readFileSync(projectPath("training/retrieval/questions.tsv"), "utf8").trim().split("\n").slice(1);
const questions = rows.map((row) => row.split("\t")).filter(([split]) => split === "test");
const system = {
  role: "system",
  content: "You are Askback, a helpful assistant. Answer clearly and directly, in the person's language.",
} as const;

for (const context of [4096, 8192, 32_768]) {
  const budget = promptBudget(context, undefined) - estimateTokens(JSON.stringify([askUserToolFor(undefined)]));
  const tallies = new Map<string, boolean[]>();
  for (const [, name = "", start, end, question = ""] of questions) {
    const text = readFileSync(path.join(folder, name), "utf8");
    const file = {
      id: name,
      name,
      text,
      size: text.length,
      kind: "text",
      media_type: "text/plain",
      notice: null,
    } as const;
    const asking = (content: string) => [system, { role: "user", content } as const];
    const prompt = {
      whole: asking(text + question),
      bare: asking(question),
      files: [file],
      request: { text: question, before: undefined },
    };
    const sent = await fitFiles(prompt, budget, (_, sources) => sources.map((_, at) => at + 1));
    const isSent = sent.some(({ content }) => content.includes(text.slice(Number(start), Number(end))));
    for (const key of ["all", name]) tallies.set(key, [...(tallies.get(key) ?? []), isSent]);
  }
  console.log(`${context} tokens`);
  for (const [name, hits] of tallies)
    console.log(`  ${name.padEnd(14)} ${hits.filter(Boolean).length} of ${hits.length}`);
}
