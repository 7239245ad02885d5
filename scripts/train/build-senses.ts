import { writeFileSync } from "node:fs";
import { SENSES_FILE } from "@/lib/clarification/gaps/sense-inventory";
import { readLines } from "../corpus/read-lines";
import { readWordNet, type WordNet } from "./read-wordnet";

const LONGEST_DESCRIPTION = 90;
/** A long gloss is cut where one of these begins, so that what is left still reads as a phrase. */
const BREAK =
  / (?:that|which|with|used|having|consisting|especially|usually|often|and|or|for|in|by|from|to|when|where|as) /g;

function describe(gloss: string): string {
  const [first = ""] = gloss.replace(/ ?\([^)]*\)/g, "").split(/[;:"]/);
  const text = first
    .trim()
    .replace(/^any of (?:various|several|numerous) /, "")
    .replaceAll("`", "'");
  const breaks = [...text.matchAll(BREAK)].filter(({ index }) => index <= LONGEST_DESCRIPTION);
  const cut = text.length > LONGEST_DESCRIPTION ? text.slice(0, breaks.at(-1)?.index) : text;
  return cut.charAt(0).toUpperCase() + cut.slice(1);
}

function fromWordNet({ senses }: WordNet): [string, string][] {
  return readLines("senses", "wordnet-senses.txt").map((line) => {
    const [word = "", ...picks] = line.split(" | ");
    const cells = picks.map((pick) => {
      const [label = "", sign = ""] = pick.split(" = ");
      const sense = senses.get(word)?.find(({ synset }) => synset.id.startsWith("n") && synset.gloss.includes(sign));
      if (!sense) throw new Error(`No WordNet sense of "${word}" has "${sign}" in its gloss. Mend wordnet-senses.txt.`);
      const cues = label
        .toLowerCase()
        .split(" ")
        .filter((cue) => cue.length > 3 && cue !== word);
      return `${label}=${describe(sense.synset.gloss)}=${cues.join(" ")}`;
    });
    return [word, [word, "leaning", ...cells].join("\t")];
  });
}

function fromOwnList(): [string, string][] {
  return readLines("senses", "senses.txt").map((line) => {
    const [head = "", ...cells] = line.split(" | ");
    const [name = "", balance] = head.split(", ");
    return [name.toLowerCase(), [name, balance, ...cells.map((cell) => cell.replaceAll(" = ", "="))].join("\t")];
  });
}

export function writeSenses(): void {
  const terms = [...new Map([...fromWordNet(readWordNet()), ...fromOwnList()])].sort(([a], [b]) => (a < b ? -1 : 1));
  writeFileSync(SENSES_FILE, terms.map(([key, row]) => `${key}\t${row}\n`).join(""));
}
