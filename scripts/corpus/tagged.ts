import type { Tag } from "@/lib/encoder/encoder";
import { parseMarks } from "./marked-text";
import { readFolder, splitOf, withLineBreaks } from "./read-lines";

export const NOTE_TAGS: Tag[] = ["place", "programming_language", "currency", "device"];
export const SUBJECT_TAGS: Tag[] = ["bare_subject", "fact_subject"];

/** Rows that are only text with named marks: `I live in {place:Ohio}`. */
function readTagged(folder: string, tags: Tag[]) {
  const signs = Object.fromEntries(tags.map((tag) => [tag, [`{${tag}:`, "}"]]));
  return readFolder(folder, (lines) => lines.map((line) => parseMarks(withLineBreaks(line), signs))).map((row) => ({
    ...row,
    split: splitOf(row, row.text),
  }));
}

export const readNotes = () => readTagged("notes", NOTE_TAGS);
export const readSubjects = () => readTagged("subjects", SUBJECT_TAGS);
