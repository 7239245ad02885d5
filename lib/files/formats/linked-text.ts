import { drawingText } from "./drawing";
import { linksOf, readXml } from "./xml";
import type { Zip } from "./zip";

const HEADINGS = new Map([
  ["chart", "Chart"],
  ["diagramData", "Diagram"],
  ["drawing", "Text boxes"],
  ["header", "Header"],
  ["footer", "Footer"],
  ["notesSlide", "Speaker's notes"],
]);

/** The text that a document, a sheet or a slide keeps in other parts of its file, each under a heading. */
export async function linkedText(zip: Zip, from: string, headings = HEADINGS): Promise<string[]> {
  const texts = new Set<string>();
  for (const { type, part } of await linksOf(zip, from)) {
    if (!headings.has(type)) continue;
    texts.add(drawingText(await readXml(zip, part), headings.get(type)));
    if (type !== "drawing") continue;
    const nested = new Map([...headings].filter(([each]) => each !== type));
    for (const text of await linkedText(zip, part, nested)) texts.add(text);
  }
  return [...texts].filter(Boolean);
}

/** Word's and Excel's comments are read with their text, by those formats' libraries. */
export const SLIDE_HEADINGS = new Map([...HEADINGS, ["comments", "Comments"]]);
