import { writeFile } from "node:fs/promises";
import { CLASSIFIER_FILE } from "@/lib/civic/inference/classifier";
import { featuresOf } from "@/lib/civic/inference/features";
import { gatherSigns } from "@/lib/civic/inference/gather-signs";
import { WORD_KINDS_FILE, wordKinds } from "@/lib/civic/inference/word-kinds";
import { loadGazetteer } from "@/lib/civic/places/load-gazetteer";
import { ORDINARY_WORDS_FILE } from "@/lib/civic/places/ordinary-words";
import { readWordNet } from "../read-wordnet";
import { fit } from "./fit";
import { listOrdinaryWords } from "./list-ordinary-words";
import { listWordKinds } from "./list-word-kinds";
import { readExamples } from "./read-examples";

/** Features whose weights are all below this change nothing, and are left out. */
const NEGLIGIBLE = 0.08;

/** The contents of the weight files, by path. */
export async function buildCivicWeights(): Promise<Map<string, string>> {
  const gazetteer = await loadGazetteer();
  const wordNet = readWordNet();
  const ordinaryWords = listOrdinaryWords(gazetteer, wordNet);
  const atlas = { gazetteer, ordinaryWords: new Set(ordinaryWords) };
  const kinds = listWordKinds(wordNet);
  const kindOf = wordKinds(kinds);
  const examples = (await readExamples()).map((example) => ({
    ...example,
    features: featuresOf(gatherSigns(atlas, kindOf, example.text), kindOf),
  }));
  const lines = [...fit(examples)]
    .filter(([, weights]) => weights.some((weight) => Math.abs(weight) >= NEGLIGIBLE))
    .map(([feature, weights]) => JSON.stringify([feature, weights.map((weight) => Math.round(weight * 100) / 100)]))
    .sort();
  return new Map([
    [ORDINARY_WORDS_FILE, `${ordinaryWords.join("\n")}\n`],
    [WORD_KINDS_FILE, `${kinds.join("\n")}\n`],
    [CLASSIFIER_FILE, `[\n${lines.join(",\n")}\n]\n`],
  ]);
}

export async function trainCivic(): Promise<void> {
  for (const [file, contents] of await buildCivicWeights()) await writeFile(file, contents);
}
