import type { Outcome, Reading, Section } from "../reading";
import { linkedText } from "./linked-text";
import { readOpenDocument } from "./open-document";
import { sheetMargins } from "./sheet-margins";
import { readSlides } from "./slides";
import { attributeOf, findAll, linksOf, readXml } from "./xml";
import { openZip, type Zip } from "./zip";

/** What no reader here takes in, by where a file keeps it. A chart's own workbook is left out, since its values are read. */
const UNREAD: [RegExp, string][] = [
  [/(^|\/)(media|Pictures)\/./, "Its pictures are not read."],
  [
    /\/embeddings\/(?!Microsoft_\w*Excel)|^Object ?\d+|.\/content\.xml$|\/chartEx\d*\.xml$/,
    "The objects embedded in it, such as other files or charts, are not read.",
  ],
];

const whole = (sections: Section[]): Reading => ({ sections, gaps: [] });

async function readSheets(zip: Zip, main: string, data: Uint8Array): Promise<Reading> {
  const { sections, gaps } = (await import("./workbook")).readWorkbook(data);
  const [links, book] = [await linksOf(zip, main), await readXml(zip, main)];
  const ids = findAll(book, "sheet").map((sheet) => attributeOf(sheet, "id"));
  for (const [at, section] of sections.entries()) {
    const part = links.find(({ id }) => id === ids[at])?.part;
    if (!part) continue;
    const texts = [section.text, ...sheetMargins(await zip.text(part)), ...(await linkedText(zip, part))];
    section.text = texts.filter(Boolean).join("\n\n");
  }
  return { sections, gaps };
}

async function readParts(zip: Zip, data: Uint8Array): Promise<Outcome> {
  const main = (await linksOf(zip, "")).find(({ type }) => type === "officeDocument")?.part ?? "";
  if (main.startsWith("word/")) return (await import("./word")).readWord(zip, main);
  if (main.startsWith("ppt/")) return whole(await readSlides(zip, main));
  if (/^xl\/|workbook\.xml$/.test(main)) return readSheets(zip, main, data);

  const manifest = await zip.text("META-INF/manifest.xml");
  if (!manifest.includes("opendocument")) return { failure: "archive" };
  if (manifest.includes("encryption-data")) return { failure: "encrypted" };
  return whole(await readOpenDocument(zip));
}

/** Any zip file. Office Open XML and OpenDocument are told apart by what it holds. */
export async function readOffice(data: Uint8Array): Promise<Outcome> {
  const zip = await openZip(data);
  const outcome = await readParts(zip, data);
  if ("failure" in outcome) return outcome;
  const unread = UNREAD.filter(([place]) => zip.names.some((name) => place.test(name))).map(([, sentence]) => sentence);
  return { ...outcome, gaps: [...outcome.gaps, ...unread] };
}
