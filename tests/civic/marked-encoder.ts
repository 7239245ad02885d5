import { TAGS, type Encoder } from "@/lib/encoder/encoder";
import { type ComplaintRow, parseComplaint } from "@/scripts/corpus/complaints";
import { encoderOff } from "../support/encoders";

interface Options {
  /** The chance of a marked stretch, by its text. It is otherwise 1. */
  chances?: Record<string, number>;
  language?: string;
}

const UNKNOWN = parseComplaint("local/state/national government/corporate other nothing");

/** The first of several labels is a little likelier than the others. */
const shares = (labels: string[]) =>
  Object.fromEntries(labels.map((label, at) => [label, (at === 0 ? 1.25 : 1) / (labels.length + 0.25)]));

function readAs(row: ComplaintRow, passage: string, chances: Record<string, number>) {
  const marks = row.marks.flatMap(({ tag, start, end }) => {
    const text = row.text.slice(start, end);
    const from = passage.length === row.text.length ? start : passage.indexOf(text);
    return from < 0 ? [] : [{ tag, from, to: from + text.length, chance: chances[text] ?? 1 }];
  });
  const tokens = [...passage.matchAll(/[\p{L}\d]+|\S/gu)].map(({ 0: piece, index: start }) => {
    const chanceOf = (tag: string) =>
      marks.find((mark) => mark.tag === tag && mark.from <= start && start < mark.to)?.chance ?? 0;
    return { start, end: start + piece.length, chances: Object.fromEntries(TAGS.map((tag) => [tag, chanceOf(tag)])) };
  });
  const heads = { scope: shares(row.scopes), target: shares(row.targets), topic: { [row.topic ?? "other"]: 1 } };
  return { heads, options: [], tokens };
}

/** An encoder that reads each of these lines of training text exactly as it is marked, and `texts` without the marks. */
export function markedEncoder(lines: string[], { chances = {}, language = "en" }: Options = {}) {
  const rows = lines.map(parseComplaint);
  const encoder: Encoder = {
    ...encoderOff,
    state: () => "ready",
    glance: async () => ({ language: { [language]: 1 } }),
    read: async ([{ text }]) => {
      const row = rows.length === 1 ? rows[0] : rows.find((each) => each.text === text);
      return readAs(row ?? UNKNOWN, text, chances);
    },
  };
  return { encoder, texts: rows.map(({ text }) => text) };
}
