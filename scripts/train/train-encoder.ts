import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { loadTokenizer } from "@/lib/encoder/tokenize";
import { publicDataDir } from "../pick-parts";
import { toLine, type Example } from "./example";
import { LABELS } from "./labels";
import { examplesOfPass, messageExamples, PASSES, tuningExamples, tuningMessages, unlabelledExamples } from "./passes";
import { seededRandom } from "./random";
import { readWordNet } from "./read-wordnet";
import { runTrainer, WORK_FOLDER } from "./run-trainer";

function writeExamples(name: string, examples: Example[]): void {
  const tokenize = loadTokenizer(WORK_FOLDER);
  const lines = examples.map((example) => `${toLine(example, tokenize)}\n`);
  writeFileSync(path.join(WORK_FOLDER, `${name}.jsonl`), lines.join(""));
}

/** The vocabulary keeps every piece that the training text uses. WordNet adds the English that it happens to lack. */
function writeVocabulary(): void {
  const examples = examplesOfPass({ round: Infinity }, 0);
  const texts = [
    ...examples.flatMap(({ passages }) => passages.map(({ text }) => text)),
    ...[...readWordNet().synsets.values()].map(({ lemmas, gloss }) => `${lemmas.join(" ")} ${gloss}`),
  ];
  mkdirSync(WORK_FOLDER, { recursive: true });
  writeFileSync(
    path.join(WORK_FOLDER, "corpus.txt"),
    [...new Set(texts.flatMap((text) => text.split(/\s+/)))].join("\n"),
  );
  writeFileSync(path.join(WORK_FOLDER, "labels.json"), `${JSON.stringify(LABELS)}\n`);
  runTrainer("vocabulary");
}

/** A step for each pass, by its name. A piece's vector is never trained, so the vocabulary may grow between passes. */
export const PASS_STEPS = Object.fromEntries(
  PASSES.map((pass, index) => [
    `pass-${index + 1}`,
    () => {
      publicDataDir();
      writeVocabulary();
      writeExamples(`pass-${index + 1}`, examplesOfPass(pass, index + 1));
      runTrainer("pass", "--number", String(index + 1), "--rates", ...pass.rates.map(String));
    },
  ]),
);

/** Calibrates the pass that was trained last, trains the quick network, and writes both to `weights/encoder`. */
export function exportEncoder(): void {
  writeVocabulary();
  writeExamples("tuning", tuningExamples());
  writeExamples("quick", messageExamples({ round: Infinity }, seededRandom(0)));
  writeExamples("unlabelled", unlabelledExamples(seededRandom(0)));
  writeExamples("quick-tuning", tuningMessages());
  runTrainer("export");
}
