import { GAPS, type GapId } from "@/lib/clarification/gaps/catalogue/gaps";
import { messagePassages, notePassages } from "@/lib/clarification/gaps/message-passages";
import type { MarkedText } from "../corpus/marked-text";
import { needsQuestion, type MessageRow } from "../corpus/messages";
import { publicMessages } from "../corpus/public-rows";
import { readLines, type Source } from "../corpus/read-lines";
import { NOTE_TAGS, SUBJECT_TAGS } from "../corpus/tagged";
import type { Example } from "./example";
import { expandLine } from "./expand-line";
import type { Random } from "./random";
import { retype } from "./retype";

type Row = MessageRow & Pick<Source, "language">;

/** How many rows a pass draws from each public set of ordinary prompts. Long rows cost the most time. */
export const PUBLIC_ROWS = {
  webquestions: 250,
  strategyqa: 120,
  "clinc-questions": 200,
  "clinc-smalltalk": 150,
  "self-instruct": 80,
  gsm8k: 30,
  "role-prompts": 25,
};
const TEMPLATE_ROWS = { jurisdiction: 450, nearby: 25, ok: 300 };
/** A message of more words always says more than the name of its subject. */
const SUBJECT_WORDS = 8;

export function messageExample(row: Row): Example {
  const { label, language, message, history } = row;
  const isMissing = needsQuestion(row);
  const hasNoBareSubject = isMissing || history.length > 0 || message.split(" ").length > SUBJECT_WORDS;
  return {
    passages: messagePassages(row),
    heads: {
      need: isMissing ? "missing" : "clear",
      gap: isMissing && label !== "ask" ? label : undefined,
      danger: label === "danger" ? "danger" : "safe",
      language,
    },
    tags: hasNoBareSubject ? SUBJECT_TAGS : [],
  };
}

/** Changes what must not matter, or must matter in a known way: how it is typed, and what comes with it. */
export function varyMessage(row: Row, random: Random): Row[] {
  const varied = { ...row, message: retype(row.message, random) };
  if (row.label !== "earlier") varied.hasNotes ||= random.next() < 0.12;
  const kind = Object.hasOwn(GAPS, row.label) ? GAPS[row.label as GapId].kind : undefined;
  if (kind === "missing_material" && !row.hasAttachment && random.next() < 0.1)
    return [varied, { ...varied, hasAttachment: true, label: "ok" }];
  if (row.label === "ok" || kind === "missing_place") varied.hasAttachment ||= random.next() < 0.02;
  return [varied];
}

const english = (label: string, message: string): Row => ({ label, message, history: [], language: "en" });

export function drawPublicMessages(random: Random): Row[] {
  const rows = random.shuffle(publicMessages("train"));
  return Object.entries(PUBLIC_ROWS)
    .flatMap(([name, count]) => rows.filter(({ set }) => set === name).slice(0, count))
    .map(({ message }) => english("ok", message));
}

/** Search-style questions, each with and without its place. */
export function drawTemplateMessages(random: Random): Row[] {
  const lists = readLines("templates", "fillers.txt").map((line) => line.split(": "));
  const fillers = new Map(lists.map(([name = "", values = ""]) => [name, values.split(", ")]));
  return Object.entries(TEMPLATE_ROWS).flatMap(([label, count]) => {
    const lines = readLines("templates", `${label}.txt`);
    return Array.from({ length: count }, () => expandLine(random.pick(lines), fillers, random)).flatMap(
      ({ vague, whole }) => [english("ok", whole), ...(label === "ok" ? [] : [english(label, vague)])],
    );
  });
}

export const noteExample = ({ text, marks }: MarkedText): Example => ({
  passages: notePassages(text),
  tags: NOTE_TAGS,
  marks,
});

export const subjectExample = ({ text, marks }: MarkedText): Example => ({
  passages: messagePassages({ message: text, history: [] }),
  tags: SUBJECT_TAGS,
  marks,
});
