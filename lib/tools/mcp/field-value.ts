import { z } from "zod";
import type { Answer } from "@/lib/protocol/clarification";
import type { Field, FieldValue } from "./read-form";

const MAX_LEAD_IN_CHARS = 20;

const FORMATS = {
  email: z.email(),
  uri: z.url().regex(/:./),
  date: z.iso.date(),
  "date-time": z.iso.datetime({ offset: true }),
};

/** "1,000" is a thousand to some and one to others, so it is asked for again. */
function toNumber(text: string): number | undefined {
  const isPlain = /^[+-]?\d+([.,]\d+)?$/.test(text) && !/,\d{3}$/.test(text);
  const number = Number(text.replace(",", "."));
  return isPlain && Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : undefined;
}

function exactly({ kind }: Field, text: string): string | number | undefined {
  if (kind === "integer" || kind === "number") return toNumber(text);
  const format =
    kind === "email" || kind === "uri" || kind === "date" || kind === "date-time" ? FORMATS[kind] : undefined;
  return /\s/.test(text) ? undefined : format?.safeParse(text).data;
}

/** The one word of a sentence that has the field's form, as "7" in "make it 7, please". */
function soleMatch(field: Field, text: string): string | number | undefined {
  const words = text.normalize("NFKC").split(/\s+/);
  const matches = words.flatMap((word) => exactly(field, word.replace(/^["“(]|["”).,;!。]{1,3}$/g, "")) ?? []);
  return matches.length === 1 ? matches[0] : undefined;
}

/** "Ada Lovelace" in "my name is Ada Lovelace". Only a short lead-in is dropped, since a tool needs its text whole. */
function withoutLeadIn(text: string, span: string | undefined): string {
  const at = span ? text.lastIndexOf(` ${span}`) : -1;
  if (!span || at < 0 || at > MAX_LEAD_IN_CHARS || text.includes("\n")) return text;
  return /^[.!]?$/.test(text.slice(at + 1 + span.length)) ? span : text;
}

function given(field: Field, { values, text, span }: Answer): FieldValue | undefined {
  switch (field.kind) {
    case "boolean":
      return values[0] === "yes";
    case "choice":
      return values[0];
    case "choices":
      return [...new Set(values)];
    case "text":
      return withoutLeadIn(text.trim(), span);
    default:
      return exactly(field, text.trim()) ?? soleMatch(field, text);
  }
}

/** What an answer gives a field, or undefined if the field's schema would refuse it. */
export function fieldValue(field: Field, answer: Answer): FieldValue | undefined {
  const value = given(field, answer);
  if (value === undefined || typeof value === "boolean") return value;
  if (field.kind === "integer" && !Number.isInteger(value)) return undefined;
  const size = typeof value === "number" ? value : [...value].length;
  return size >= (field.least ?? -Infinity) && size <= (field.most ?? Infinity) ? value : undefined;
}
