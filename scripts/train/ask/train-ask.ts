import { saveNetwork } from "@/lib/clarification/detect/classifier/network-file";
import { SENSES_FILE } from "@/lib/clarification/detect/senses/find-senses";
import { LEXICON_FILE } from "@/lib/clarification/detect/text/look-up";
import { buildExamples } from "./build-examples";
import { buildLexicon } from "./build-lexicon";
import { buildSenses } from "./build-senses";
import { embedExamples } from "./embed-examples";
import { fitNetwork } from "./fit-network";
import { seededRandom } from "./random";
import { readWordNet } from "../read-wordnet";
import { withEncoder } from "../with-encoder";
import { writeTable } from "./write-table";

const SEED = 1;

/** Rebuilds the lexicon, the sense inventory and the classifier in `weights/`. */
export async function trainAsk(dataDir: string): Promise<void> {
  // The lexicon comes first: the classifier's features are read through it.
  const wordNet = readWordNet();
  writeTable(LEXICON_FILE, buildLexicon(wordNet));
  writeTable(SENSES_FILE, buildSenses(wordNet));

  const random = seededRandom(SEED);
  const examples = buildExamples(dataDir, random);
  const samples = await withEncoder((encoder) => embedExamples(examples, dataDir, encoder));
  saveNetwork(fitNetwork(samples, random));
}
