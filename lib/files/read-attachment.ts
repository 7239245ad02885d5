import { AppError } from "@/lib/protocol/app-error";
import { cleanText } from "@/lib/protocol/clean-text";
import { LIMITS } from "@/lib/protocol/limits";
import type { NewAttachment } from "@/lib/store/queries/attachments";
import { decodeText } from "./decode-text";
import { fileName } from "./file-name";
import { imageType, isPdf, mediaType, whyUnsupported } from "./file-type";
import { readPdf } from "./read-pdf";

const MAX = LIMITS.attachmentChars;
/** No character takes more than four bytes, so this is always enough to fill the limit. */
const DECODED_BYTES = 4 * MAX + 8;

const NOT_TEXT = "is not a kind of file that Askback can read. Attach text, code, CSV, PDF, PNG, JPEG, GIF or WebP";
const SPLIT = "Split it, or attach only the pages that you need";
const PDF_FAILURES = {
  encrypted: "is protected by a password. Save a copy without one, and attach that",
  broken: "is a damaged or incomplete PDF. Download or save it again",
  slow: `took more than ${LIMITS.pdfSeconds} seconds to read. ${SPLIT}`,
  large: `takes more than ${LIMITS.pdfMemoryBytes / 2 ** 20} MB of memory to read. ${SPLIT}`,
};

type Content = Pick<NewAttachment, "text" | "notice">;

const refusal = (name: string, why: string) => new AppError("invalid_request", `“${name}” ${why}.`);

function fit(text: string, where = ""): Content {
  if (text.length <= MAX) return { text: cleanText(text), notice: null };
  return {
    text: cleanText(text.slice(0, MAX).replace(/[\uD800-\uDBFF]$/, "")),
    notice: `This file was cut to fit: only its first ${MAX.toLocaleString("en")} characters are read${where}.`,
  };
}

async function pdfContent(name: string, data: Uint8Array): Promise<Content> {
  const outcome = await readPdf(data);
  if ("failure" in outcome) throw refusal(name, PDF_FAILURES[outcome.failure]);
  const { pages, pageCount } = outcome;
  const written = pages.filter(Boolean);
  if (written.length === 0)
    return { text: "", notice: "This PDF has no text. If it is a scan, attach its pages as images." };
  const { text, notice } = fit(written.join("\n\n"), `, up to about page ${pages.length} of ${pageCount}`);
  const blank = pages.length - written.length;
  const gaps = blank > 0 ? `There is no text on ${blank} of this PDF's ${pageCount} pages. Scans are not read.` : null;
  return { text, notice: notice ?? gaps };
}

function textContent(name: string, data: Uint8Array): Content {
  const why = whyUnsupported(data);
  const text = why ? undefined : decodeText(data.subarray(0, DECODED_BYTES));
  if (text === undefined) throw refusal(name, why ?? NOT_TEXT);
  return text.trim() || text.length > MAX ? fit(text) : { text: "", notice: "This file has no text." };
}

/** What a file is, going by its bytes, and what the model will read of it. */
export async function readAttachment(givenName: string, data: Uint8Array): Promise<NewAttachment> {
  const name = fileName(givenName);
  if (data.length === 0) throw refusal(name, "is empty. Check that it was saved, and attach it again");
  const file = { name, data, size: data.length, media_type: mediaType(name, data) };
  if (imageType(data)) return { ...file, kind: "image", text: "", notice: null };
  return { ...file, kind: "text", ...(isPdf(name, data) ? await pdfContent(name, data) : textContent(name, data)) };
}
