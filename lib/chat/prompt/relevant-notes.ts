import { searchTerms } from "@/lib/protocol/search-terms";
import type { Note } from "@/lib/protocol/workspace";

const BUDGET_CHARS = 3000;
const PASSAGE_CHARS = 600;
const MAX_PASSAGES = 400;
/** A note about the person can matter even if it shares no word with the request. */
const ABOUT_ME = /\b(?:I|we)(?:'m|'re| am| are| live| work| use| prefer| have)\b|\b(?:my|our) /i;

/** Whole paragraphs where they fit, each under its note's title. */
function passagesOf({ title, body }: Note): string[] {
  const passages = [""];
  for (const paragraph of body.replaceAll("\r\n", "\n").split("\n\n")) {
    for (let start = 0; start < paragraph.length; start += PASSAGE_CHARS) {
      const piece = paragraph.slice(start, start + PASSAGE_CHARS);
      const last = passages.pop() ?? "";
      passages.push(...(last.length + piece.length > PASSAGE_CHARS ? [last, piece] : [`${last}\n${piece}`]));
    }
  }
  return passages.map((passage) => `${title}: ${passage.trim()}`);
}

/** A rough stem, so that "holiday" matches "holidays". */
const stemsOf = (text: string) => new Set(searchTerms(text).map((term) => term.slice(0, 5)));

/** All of the notes if they are short. Otherwise the passages that share the rarest words with the request. */
export function relevantNotes(notes: Note[], request: string): string[] {
  const passages = notes.flatMap(passagesOf);
  if (passages.reduce((sum, passage) => sum + passage.length, 0) <= BUDGET_CHARS) return passages;

  const candidates = passages
    .slice(0, MAX_PASSAGES)
    .map((text) => ({ text, stems: stemsOf(text), score: ABOUT_ME.test(text) ? 0.5 : 0 }));
  for (const stem of stemsOf(request.slice(0, 2000))) {
    const holders = candidates.filter(({ stems }) => stems.has(stem));
    for (const holder of holders) holder.score += Math.log((candidates.length + 1) / holders.length);
  }

  let room = BUDGET_CHARS;
  return candidates
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ text }) => text)
    .filter((text) => (room -= text.length) >= 0);
}
