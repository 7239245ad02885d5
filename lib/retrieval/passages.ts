import type { Section } from "@/lib/files/reading";
import { splitSections } from "@/lib/files/sections";

const LEAST_CHARS = 250;
const MOST_CHARS = 600;
/** Where a passage may end, best first: a paragraph, a sentence, a line, a word. */
const ENDS = [/\n\s*\n/, /[.!?।]["'”)]?\s|[。！？]/, /\n/, /\s/];
/** A row of a table is never cut if it can be helped. */
const ROW_ENDS = [/\n/, /\s/];
const MAX_HEADING_CHARS = 400;

export interface Passage {
  /** Which of the texts it is from. */
  document: number;
  label: Section["label"];
  /** A table's first row, for a passage that comes after it. */
  columns: string | undefined;
  text: string;
}

/** The first line, if it and the next have the same number of cells. */
function columnsOf(text: string): string | undefined {
  const [first = "", ...next] = text.slice(0, 4 * MAX_HEADING_CHARS).split("\n", 3);
  const isTable = ["\t", ",", ";"].some(
    (mark) =>
      first.includes(mark) &&
      next.length === 2 &&
      next.every((row) => row.split(mark).length >= first.split(mark).length),
  );
  return isTable && first.length <= MAX_HEADING_CHARS ? first : undefined;
}

function endOf(text: string, start: number, ends: RegExp[]): number {
  if (text.length - start <= MOST_CHARS) return text.length;
  const stretch = text.slice(start + LEAST_CHARS, start + MOST_CHARS);
  for (const end of ends) {
    const found = end.exec(stretch);
    if (found) return start + LEAST_CHARS + found.index + found[0].length;
  }
  return start + MOST_CHARS - Number(/[\uD800-\uDBFF]$/.test(stretch));
}

/** Every text as passages, in order. None crosses a page, a sheet or a slide, and together they hold all of it. */
export function toPassages(texts: string[]): Passage[] {
  const passages: Passage[] = [];
  for (const [document, whole] of texts.entries()) {
    for (const { label, text } of splitSections(whole)) {
      const columns = columnsOf(text);
      for (let start = 0, end; start < text.length; start = end) {
        end = endOf(text, start, columns ? ROW_ENDS : ENDS);
        passages.push({ document, label, columns: start > 0 ? columns : undefined, text: text.slice(start, end) });
      }
    }
  }
  return passages;
}
