import { AppError } from "@/lib/protocol/app-error";
import { cleanText } from "@/lib/protocol/clean-text";
import { LIMITS } from "@/lib/protocol/limits";
import type { NewAttachment } from "@/lib/store/queries/attachments";
import { fileName } from "./file-name";
import { formatOf, imageType, isOtherImage, mediaType } from "./file-type";
import { readDocument } from "./read-document";
import { readInWorker } from "./read-in-worker";
import type { Failure, Reading } from "./reading";
import { joinSections, splitSections } from "./sections";

const MAX = LIMITS.attachmentChars;
/** Plain text up to this size is read sooner than a process can start. */
const QUICK_BYTES = 256 * 1024;

const SPLIT = "Split it, or attach only the part that you need";
const FAILURES: Record<Failure, string> = {
  encrypted: "is protected by a password. Save a copy without one, and attach that",
  broken: "is damaged or incomplete. Download or save it again",
  archive: "is a zip archive. Unpack it, and attach the files that you need",
  old_office: "is in an old Office format. Save it as DOCX, PPTX or PDF, and attach that",
  binary:
    "is not a kind of file that Askback can read. Attach text, code, PDF, an Office or OpenDocument file, or a picture",
  slow: `took more than ${LIMITS.documentSeconds} seconds to read. ${SPLIT}`,
  large: `takes more than ${LIMITS.documentMemoryBytes / 2 ** 20} MB of memory to read. ${SPLIT}`,
};

const refusal = (name: string, why: string) => new AppError("invalid_request", `“${name}” ${why}.`);

/** The text to store, and a notice of whatever it lacks. */
export function contentOf({ sections, gaps }: Reading): Pick<NewAttachment, "text" | "notice"> {
  const whole = joinSections(sections);
  const text = cleanText(whole.slice(0, MAX).replace(/[\uD800-\uDBFF]$/, ""));
  const notices = [...gaps];
  if (whole.length > MAX) {
    const last = splitSections(text).at(-1)?.label?.slice(0, 100);
    notices.unshift(
      `This file was cut to fit: only its first ${MAX.toLocaleString("en")} characters are read${last ? `, up to ${last}` : ""}.`,
    );
  }
  if (!text && !gaps.some((gap) => gap.includes("has no text"))) notices.unshift("This file has no text.");
  return { text, notice: cleanText(notices.join(" ")) || null };
}

/** What a file is, going by its bytes, and what the model will read of it. */
export async function readAttachment(givenName: string, data: Uint8Array): Promise<NewAttachment> {
  const name = fileName(givenName);
  if (data.length === 0) throw refusal(name, "is empty. Check that it was saved, and attach it again");
  const file = { name, data, size: data.length, media_type: mediaType(name, data) };
  if (imageType(data)) return { ...file, kind: "image", text: "", notice: null };
  if (isOtherImage(data))
    throw refusal(name, "is a kind of image that models do not take. Save it as PNG or JPEG, and attach that");

  const isQuick = formatOf(name, data) === "text" && data.length <= QUICK_BYTES;
  const outcome = await (isQuick ? readDocument : readInWorker)(name, data);
  if ("failure" in outcome) throw refusal(name, FAILURES[outcome.failure]);
  return { ...file, kind: "text", ...contentOf(outcome) };
}
