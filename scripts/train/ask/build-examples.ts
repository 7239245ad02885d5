import { CLASSIFIED_WORDS } from "@/lib/clarification/detect/classifier/classify";
import { CLEAR, DETAIL_OF_LABEL } from "@/lib/clarification/detect/classifier/labels";
import { readRequest } from "@/lib/clarification/detect/read-request";
import type { Passage } from "@/lib/clarification/detect/text/read-passage";
import { expandLine } from "./expand-line";
import type { Random } from "./random";
import { readLines } from "./read-lines";
import { readRows } from "./read-rows";

export interface Example {
  passage: Passage;
  label: string;
}

const DRAWS = { pair: 24, clear: 40 };
/** A named place is caught by the lexicon before the classifier runs, so few such twins are needed. */
const PLACE_TWINS = 0.2;
const CLEAR_FILES = ["knowledge", "requests", "fragments"];
const OPENERS = [
  "hey",
  "quick question",
  "do you know",
  "i was wondering",
  "pls",
  "remind me",
  "i forget",
  "just curious",
  "i need to find out",
];
const CLOSERS = ["please", "thanks", "exactly", "again", "do you know", "roughly", "anyone know"];

const read = (message: string) => readRequest({ message, history: [] });

/** People add asides, drop capitals and leave out small words, as in a search box. */
function revoice(text: string, random: Random): string {
  const roll = random.next();
  const cased = random.next() < 0.6 ? text.toLowerCase() : text;
  if (roll < 0.06) return `${random.pick(OPENERS)} ${cased}`;
  if (roll < 0.1) return `${cased} ${random.pick(CLOSERS)}`;
  if (roll < 0.18) return cased.replace(/^(?:what|who) (?:is|are|was) (?:the )?/, "");
  return roll < 0.26 ? cased.replace(/ the /, " ") : cased;
}

export function buildExamples(dataDir: string, random: Random): Example[] {
  const fillers = new Map(
    readLines("fillers.txt").map((line) => {
      const [name = "", list = ""] = line.split(": ");
      return [name, list.split(", ")];
    }),
  );
  const draw = (file: string, times: number) =>
    readLines(file).flatMap((line) => Array.from({ length: times }, () => expandLine(line, fillers, random)));

  const written = [
    ...[...DETAIL_OF_LABEL.keys()].flatMap((label) =>
      draw(`pairs/${label}.txt`, DRAWS.pair).flatMap(({ vague, whole }) => [
        { text: vague, label },
        ...(label !== "place" || random.next() < PLACE_TWINS ? [{ text: whole, label: CLEAR }] : []),
      ]),
    ),
    ...CLEAR_FILES.flatMap((name) => draw(`clear/${name}.txt`, DRAWS.clear)).map(({ whole }) => ({
      text: whole,
      label: CLEAR,
    })),
  ].map(({ text, label }) => ({ text: revoice(text, random), label }));
  const ordinary = readRows(dataDir, "train").map(({ message }) => ({ text: message, label: CLEAR }));

  // A common question can be written twice by chance. Any that matches a dev row is dropped, so none is trained on.
  const taken = new Set(readRows(dataDir, "dev").map(({ message }) => read(message).text));
  return [...written, ...ordinary].flatMap(({ text, label }) => {
    const passage = read(text);
    if (taken.has(passage.text) || passage.words.length > CLASSIFIED_WORDS.most) return [];
    taken.add(passage.text);
    return [{ passage, label }];
  });
}
