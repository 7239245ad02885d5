import { readFile, writeFile } from "node:fs/promises";
import { CLASSES, WEIGHT_STEP, WEIGHTS_FILE } from "@/lib/clarification/replies/classifier/features";
import { wordsOf } from "@/lib/clarification/replies/text/tokenize";
import { projectPath } from "@/lib/runtime/project-path";
import { fitSoftmax, type Example } from "./fit-softmax";
import { heldOutRows } from "./held-out-rows";
import { replyRows } from "./reply-rows";

const SEED = 1;

/** The sets whose licences allow shipped weights. */
const PERMITTED = /^(?:yesno-(?:clinc|hwu|botframework)|meta-(?:explain|repeat)|unsure|newtopic-(?:clinc|hwu))$/;

/** Rebuilds the reply classifier's weights from the public training rows and training/replies. */
export async function trainReplies(dataDir: string): Promise<void> {
  const examples = [...publicExamples(dataDir), ...(await ownExamples())];
  // A written line may happen to equal a row that is reported on, and must not be learned.
  const reported = new Set(
    [...replyRows(dataDir, "dev"), ...heldOutRows()].map(({ reply }) => wordsOf(reply).join(" ")),
  );
  const weights = fitSoftmax(
    examples.filter(({ words }) => !reported.has(words.join(" "))),
    SEED,
  );
  const bytes = Int8Array.from(weights, (weight) => Math.max(-127, Math.min(127, Math.round(weight / WEIGHT_STEP))));
  await writeFile(projectPath(WEIGHTS_FILE), bytes);
}

function publicExamples(dataDir: string): Example[] {
  return replyRows(dataDir, "train").flatMap(({ set, reply, label }) => {
    const name = label === "UNCLEAR" ? "UNSURE" : CLASSES.find((known) => known === label);
    return name && PERMITTED.test(set) ? { words: wordsOf(reply), name } : [];
  });
}

async function ownExamples(): Promise<Example[]> {
  const lists = CLASSES.map(async (name) => {
    const text = await readFile(projectPath("training/replies", `${name.toLowerCase().replace("_", "-")}.txt`), "utf8");
    return text
      .trim()
      .split("\n")
      .map((line) => ({ words: wordsOf(line), name }));
  });
  return (await Promise.all(lists)).flat();
}
