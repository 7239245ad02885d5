import { LIMITS } from "@/lib/protocol/limits";
import type { Reading, Section } from "../reading";
import { loadPdfReader } from "./load-pdf-reader";
import { comments, formValues, type Annotation } from "./pdf-annotations";
import { layOut, type Piece } from "./pdf-layout";

type Pdf = Awaited<ReturnType<Awaited<ReturnType<typeof loadPdfReader>>>>;
type Page = Awaited<ReturnType<Pdf["getPage"]>>;
type Item = Awaited<ReturnType<Page["getTextContent"]>>["items"][number];

/** What a font gives when it does not say which letters it draws. */
const UNMAPPED = /[\0-\x08\x0E-\x1F\p{Co}\uFFFD]/gu;
const NAMED_PAGES = 8;

function toPiece(item: Item): Piece | [] {
  if (!("str" in item) || !item.str.trim()) return [];
  const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] = item.transform as number[];
  const isVertical = item.dir === "ttb";
  const angle = Math.round((Math.atan2(b, a) * 180) / Math.PI / 5) * 5 - (isVertical ? 90 : 0);
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const place = { x: x * cos + y * sin, y: y * cos - x * sin, width: isVertical ? item.height : item.width };
  return { text: item.str, ...place, size: Math.hypot(c, d) || 1, angle, isRightToLeft: item.dir === "rtl" };
}

async function pageText(page: Page): Promise<string> {
  const { items } = await page.getTextContent();
  const annotations = (await page.getAnnotations()) as Annotation[];
  page.cleanup();
  return [layOut([...items.flatMap(toPiece), ...formValues(annotations)]), ...comments(annotations)].join("\n").trim();
}

function pageList(pages: number[]): string {
  const more = pages.length > NAMED_PAGES ? [`${pages.length - NAMED_PAGES} more`] : [];
  const list = new Intl.ListFormat("en-GB").format([...pages.slice(0, NAMED_PAGES).map(String), ...more]);
  return `${pages.length > 1 ? "pages" : "page"} ${list}`;
}

async function readPdf(pdf: Pdf, hasPictures: boolean): Promise<Reading> {
  const sections: Section[] = [];
  const [blank, garbled]: [number[], number[]] = [[], []];
  for (let number = 1, chars = 0; number <= pdf.numPages && chars <= LIMITS.attachmentChars; number++) {
    const text = await pdf
      .getPage(number)
      .then(pageText)
      .catch(() => undefined);
    if (text === "") blank.push(number);
    else if (!text || (text.match(UNMAPPED)?.length ?? 0) > text.length / 10) garbled.push(number);
    sections.push({ label: pdf.numPages > 1 ? `Page ${number}` : undefined, text: text ?? "" });
    chars += text?.length ?? 0;
  }
  const isScan = blank.length === pdf.numPages;
  const { IsXFAPresent, IsAcroFormPresent } = (await pdf.getMetadata()).info as Record<string, unknown>;
  const gaps = [
    isScan && "This PDF has no text. If it is a scan, attach its pages as images.",
    !isScan &&
      blank.length > 0 &&
      `There is no text on ${blank.length} of this PDF's ${pdf.numPages} pages (${pageList(blank)}). Scans are not read.`,
    garbled.length > 0 && `Some of the text on ${pageList(garbled)} cannot be read.`,
    hasPictures && blank.length === 0 && "Its pictures are not read, nor any text in them.",
    Boolean(IsXFAPresent) && !IsAcroFormPresent && "Its XFA form is not read. Print it to a new PDF, and attach that.",
    Boolean(await pdf.getAttachments()) && "The files attached inside it are not read.",
  ];
  return { sections, gaps: gaps.filter((gap) => gap !== false) };
}

export async function loadPdf() {
  const openPdf = await loadPdfReader();
  return async (data: Uint8Array) => {
    // A picture is a stream, and a stream's dictionary is never packed or encrypted.
    const hasPictures = /\/Subtype\s*\/Image\b/.test(Buffer.from(data).toString("latin1"));
    return readPdf(await openPdf(new Uint8Array(data), { verbosity: 0 }), hasPictures);
  };
}
