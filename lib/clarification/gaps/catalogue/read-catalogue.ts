import { readFileSync } from "node:fs";
import { IntlMessageFormat } from "intl-messageformat";
import { load } from "js-yaml";
import { z } from "zod";
import type { Locale } from "@/lib/protocol/locale";
import { projectPath } from "@/lib/runtime/project-path";
import { makeOption } from "../finding";
import { GAPS, type GapId } from "./gaps";

const frameSchema = z.enum([
  "depends_on",
  "without_knowing",
  "number_question",
  "number_plain",
  "number_why",
  "number_assumed",
  "year_assumed",
  "as_mathematics",
  "as_year",
  "as_symbol",
  "as_postal_code",
]);

/** An option is written `label = description`, or as its label alone. */
export function parseOption(written: string) {
  const [label = "", description] = written.split(" = ");
  return makeOption(label, description);
}

const entrySchema = z.strictObject({
  missing: z.string(),
  question: z.string(),
  plain: z.string(),
  why: z.string(),
  how: z.string(),
  options: z.array(z.string().transform(parseOption)).default([]),
  quoting: z.object({ question: z.string(), words: z.array(z.string()) }).optional(),
});

const catalogueSchema = z.strictObject({
  frames: z.record(frameSchema, z.string()),
  gaps: z.record(z.enum(Object.keys(GAPS) as GapId[]), entrySchema),
});

type Catalogue = z.infer<typeof catalogueSchema>;

const catalogues: Partial<Record<Locale, Catalogue>> = {};

/** One language's questions. Its file is read when it is first needed. */
export const catalogueFor = (locale: Locale): Catalogue =>
  (catalogues[locale] ??= catalogueSchema.parse(
    load(readFileSync(projectPath("catalogue", `${locale}.yaml`), "utf8")),
  ));

export const fill = (message: string, values: Record<string, string>, locale: Locale): string =>
  String(new IntlMessageFormat(message, locale, undefined, { ignoreTag: true }).format(values));

export const frame = (name: z.infer<typeof frameSchema>, values: Record<string, string>, locale: Locale): string =>
  fill(catalogueFor(locale).frames[name], values, locale);
