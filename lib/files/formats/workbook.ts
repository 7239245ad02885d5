import * as sheetjs from "@e965/xlsx";
import * as codePages from "@e965/xlsx/dist/cpexcel.full.mjs";
import type { Outcome, Reading, Section } from "../reading";
import { tableRow } from "./table";

sheetjs.set_cptable(codePages);

/** Excel's short date follows the reader's country, so it is written in a form that cannot be misread. */
const OPTIONS = { dense: true, cellNF: true, cellHTML: false, sheetStubs: true, dateNF: "yyyy-mm-dd" };
const MOST_NAMED = 5;

function cellText({
  t: type,
  v: value,
  w: shown,
  z: format = "General",
  f: formula,
  c: comments = [],
}: sheetjs.CellObject) {
  // The General format would round a long number, such as an account's, to 1.23457E+11.
  const isPlain = type === "n" && typeof value === "number" && (format === "General" || !shown);
  const text = isPlain ? String(Number(value.toPrecision(15))) : type === "z" ? "" : (shown ?? String(value ?? ""));
  const isUncalculated = formula && (type === "z" || value === undefined);
  return [isUncalculated ? `=${formula}` : text, ...comments.map(({ t }) => `[Comment: ${t}]`)].join(" ");
}

/** Each sheet's cells as they are shown. It takes XLSX, XLSB and XLS. */
export function readWorkbook(data: Uint8Array): Reading {
  const { SheetNames, Sheets, Workbook } = sheetjs.read(data, OPTIONS);
  const unread = SheetNames.filter((name) => !Sheets[name]);
  if (unread.length === SheetNames.length) throw new Error("No sheet can be read.");
  const sections = SheetNames.map((name, index): Section => {
    const sheet = Sheets[name] ?? {};
    const cells = (sheet["!type"] === "chart" ? [] : (sheet["!data"] ?? [])) as (sheetjs.CellObject | undefined)[][];
    const rows = cells.flatMap((row) => tableRow((row ?? []).map((cell) => cell && cellText(cell))) || []);
    if (rows.length > 0 && Workbook?.Sheets?.[index]?.Hidden) rows.push("(This sheet is hidden.)");
    return { label: `Sheet: ${name.replace(/\s/g, " ")}`, text: rows.join("\n") };
  });
  const names = unread
    .slice(0, MOST_NAMED)
    .map((name) => `“${name.slice(0, 40)}”`)
    .join(", ");
  return { sections, gaps: names ? [`${unread.length} of its sheets could not be read: ${names}.`] : [] };
}

/** Office's container from before 2007, which also wraps any newer file that has a password. */
export function readCompound(data: Uint8Array): Outcome {
  const container = sheetjs.CFB as { read(data: Uint8Array, options: object): { FileIndex: { name: string }[] } };
  const streams = container.read(Buffer.from(data), { type: "buffer" }).FileIndex.map(({ name }) => name.toLowerCase());
  if (streams.includes("encryptedpackage")) return { failure: "encrypted" };
  const isWorkbook = streams.includes("workbook") || streams.includes("book");
  if (!isWorkbook || streams.some((name) => /^(worddocument|powerpoint document)$/.test(name)))
    return { failure: "old_office" };
  const { sections, gaps } = readWorkbook(data);
  return { sections, gaps: [...gaps, "Only its cells are read, and no chart, picture or text box."] };
}
