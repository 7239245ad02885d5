import { placesOf } from "@/lib/protocol/search-terms";
import { shorten } from "@/lib/protocol/shorten";

const LEAD_CHARS = 24;
const SNIPPET_CHARS = 110;

/** The text around the first place where `term` occurs. Folding can change the length a little, hence the lead. */
export function snippet(text: string, term: string): string {
  const [found = 0] = placesOf(term, text);
  if (found <= LEAD_CHARS) return shorten(text, SNIPPET_CHARS);
  const space = text.indexOf(" ", found - LEAD_CHARS);
  const start = space >= 0 && space < found ? space + 1 : found - LEAD_CHARS;
  return `…${shorten(text.slice(start).replace(/^[\uDC00-\uDFFF]/, ""), SNIPPET_CHARS)}`;
}
