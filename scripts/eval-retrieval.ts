// `npm run eval-retrieval -- FOLDER [dev]`: how often the right passage is sent. See docs/long-documents.md.
import { readFileSync } from "node:fs";
import path from "node:path";
import { fitFiles } from "@/lib/chat/prompt/fit-files";
import { PERSONA } from "@/lib/chat/prompt/model-messages";
import { askUserToolFor } from "@/lib/clarification/ask-user-tool";
import { estimateTokens } from "@/lib/models/estimate-tokens";
import { promptBudget } from "@/lib/models/fit-messages";
import { createRetriever, type Retriever } from "@/lib/retrieval/create-retriever";
import { readerDownload } from "@/lib/retrieval/reader-download";
import { projectPath } from "@/lib/runtime/project-path";
import { hubOf } from "@/lib/server/open-model";
import { readSettings } from "@/lib/server/settings";
import { withEncoder } from "./with-encoder";

const [folder, wanted = "test"] = process.argv.slice(2);
if (!folder) throw new Error("Name the folder that holds the documents. docs/long-documents.md lists them.");

const rows = readFileSync(projectPath("training/retrieval/questions.tsv"), "utf8").trim().split("\n").slice(1);
const questions = rows.map((row) => row.split("\t")).filter(([split]) => split === wanted);

async function promptFor(question: string, name: string, text: string, context: number, retriever: Retriever) {
  const budget = promptBudget(context, undefined) - estimateTokens(JSON.stringify([askUserToolFor(undefined)]));
  const file = {
    id: name,
    name,
    text,
    size: text.length,
    kind: "text",
    media_type: "text/plain",
    notice: null,
  } as const;
  const asking = (content: string) => [
    { role: "system", content: PERSONA } as const,
    { role: "user", content } as const,
  ];
  const request = { text: question, before: undefined };
  const prompt = { whole: asking(text + question), bare: asking(question), files: [file], request };
  const sent = await fitFiles(prompt, budget, retriever, (_, sources) => sources.map((_, at) => at + 1));
  return sent.map(({ content }) => content).join("\n");
}

async function measure(folder: string, context: number, retriever: Retriever): Promise<void> {
  const tallies = new Map<string, { isSent: boolean; seconds: number }[]>();
  for (const [, name = "", start, end, question = ""] of questions) {
    const text = readFileSync(path.join(folder, name), "utf8");
    const began = performance.now();
    const prompt = await promptFor(question, name, text, context, retriever);
    const seconds = (performance.now() - began) / 1000;
    const isSent = prompt.includes(text.slice(Number(start), Number(end)));
    for (const key of ["all", name]) tallies.set(key, [...(tallies.get(key) ?? []), { isSent, seconds }]);
  }
  for (const [name, results] of tallies) {
    const times = results.map(({ seconds }) => seconds);
    const [first, median] = [times[0], times.toSorted((a, b) => a - b)[times.length >> 1]];
    const sent = `${results.filter(({ isSent }) => isSent).length} of ${results.length}`;
    console.log(`  ${name.padEnd(14)} ${sent.padEnd(12)} first ${first?.toFixed(2)} s, median ${median?.toFixed(2)} s`);
  }
}

const settings = readSettings(process.env);
const logger = { warn: console.warn };
const reader = readerDownload({ modelDir: settings.MODEL_DIR, hub: hubOf(settings), logger });
if (!(await reader.files())) throw new Error("The reader is not here yet. Try again, and its download will resume.");

await withEncoder(async (encoder) => {
  const [withReader, byWords] = [createRetriever({ encoder, logger, reader }), createRetriever({ encoder, logger })];
  for (const context of [4096, 8192]) {
    console.log(`${context} tokens`);
    await measure(folder, context, withReader);
  }
  console.log("4096 tokens, without the reader");
  await measure(folder, 4096, byWords);
});
reader.stop();
