import type JSZip from "jszip";
import type { Section } from "../reading";
import { drawingText } from "./drawing";
import { linkedText, SLIDE_HEADINGS } from "./linked-text";
import { attributeOf, childOf, findAll, linksOf, readXml } from "./xml";

/** In the order of the show, which is not that of the parts' names. */
export async function readSlides(zip: JSZip, main: string): Promise<Section[]> {
  const links = await linksOf(zip, main);
  const sections: Section[] = [];
  for (const { attribs } of findAll(await readXml(zip, main), "sldId")) {
    const id = Object.entries(attribs).find(([name]) => name.endsWith(":id"))?.[1];
    const part = links.find((link) => link.id === id)?.part;
    if (!part) continue;
    const slide = await readXml(zip, part);
    const hidden = attributeOf(childOf(slide, "sld"), "show") === "0" ? "(This slide is hidden.)" : "";
    const texts = [hidden, drawingText(slide), ...(await linkedText(zip, part, SLIDE_HEADINGS))];
    sections.push({ label: `Slide ${sections.length + 1}`, text: texts.filter(Boolean).join("\n\n") });
  }
  return sections;
}
