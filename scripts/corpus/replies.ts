import type { Asked } from "@/lib/clarification/replies/reply-passages";
import { parseMarks, type MarkedText } from "./marked-text";
import { readFolder, splitOf, takeWord, withLineBreaks } from "./read-lines";

export interface ReplyRow extends MarkedText {
  /** Undefined for a reply that fits any card. */
  asked: Asked | undefined;
  intent: string;
  selected: number[];
}

const TYPES = new Map([
  ["@chips", "chips"],
  ["@open", "open"],
  ["@place", "location_picker"],
  ["@yesno", "yes_no"],
] as const);

/** `@chips request >> question >> label | label = description` */
function parseCard(line: string): Asked | undefined {
  const [head, rest] = takeWord(line);
  if (head === "@any") return undefined;
  const type = [...TYPES].find(([name]) => name === head)?.[1];
  const [request, question, listed] = withLineBreaks(rest).split(" >> ");
  if (!type || !question) throw new Error(`This card needs a known type, a request and a question: ${line}`);
  const options = (listed?.split(" | ") ?? []).map((option) => {
    const [label = "", description] = option.split(" = ");
    return { label, description };
  });
  return { request, question: { question, type, options } };
}

/** A card's line, then a line for each reply: its intent or the numbers of its options, and its text. */
export function parseReplies(lines: string[]): ReplyRow[] {
  let asked: Asked | undefined;
  return lines.flatMap((line) => {
    if (line.startsWith("@")) {
      asked = parseCard(line);
      return [];
    }
    const [label, rest] = takeWord(line);
    const selected = /^\d/.test(label) ? label.split(",").map((number) => Number(number) - 1) : [];
    if (selected.some((index) => !asked?.question.options[index])) throw new Error(`There is no such option: ${line}`);
    // Pasted code has braces of its own.
    const isMarked = (label === "own" || label === "yes") && /^[^{};=]*\{[^\s{}"'][^{};=]*\}[^{};=]*$/.test(rest);
    const marked = parseMarks(withLineBreaks(rest), isMarked ? { answer: ["{", "}"] } : {});
    return { ...marked, asked, intent: selected.length > 0 ? "option" : label, selected };
  });
}

/** A card's replies stay together, so that a row set aside has a card that training never saw. */
export const readReplies = () =>
  readFolder("replies", parseReplies).map((row) => ({
    ...row,
    split: row.asked ? splitOf(row, `${row.asked.request} ${row.asked.question.question}`) : ("train" as const),
  }));
