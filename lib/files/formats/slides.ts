import { DomUtils } from "htmlparser2";
import type { Section } from "../reading";
import { drawingText } from "./drawing";
import { linkedText, SLIDE_HEADINGS } from "./linked-text";
import { attributeOf, childOf, findAll, linksOf, readXml } from "./xml";
import type { Zip } from "./zip";

/** What a layout or a master puts on every slide that uses it. A placeholder's text is only a prompt to the author. */
async function fixedText(zip: Zip, part: string): Promise<string> {
  const layout = await readXml(zip, part);
  for (const shape of findAll(layout, "sp")) if (findAll(shape, "ph").length > 0) DomUtils.removeElement(shape);
  return drawingText(layout);
}

/** In the order of the show, which is not that of the parts' names. */
export async function readSlides(zip: Zip, main: string): Promise<Section[]> {
  const links = await linksOf(zip, main);
  const sections: Section[] = [];
  const backgrounds = new Set<string>();
  for (const { attribs } of findAll(await readXml(zip, main), "sldId")) {
    const id = Object.entries(attribs).find(([name]) => name.endsWith(":id"))?.[1];
    const part = links.find((link) => link.id === id)?.part;
    if (!part) continue;
    const slide = await readXml(zip, part);
    const hidden = attributeOf(childOf(slide, "sld"), "show") === "0" ? "(This slide is hidden.)" : "";
    const texts = [hidden, drawingText(slide), ...(await linkedText(zip, part, SLIDE_HEADINGS))];
    sections.push({ label: `Slide ${sections.length + 1}`, text: texts.filter(Boolean).join("\n\n") });
    for (const link of await linksOf(zip, part)) if (link.type === "slideLayout") backgrounds.add(link.part);
  }

  // A set's loop takes in what is added during it, so each layout's master is read too.
  const fixed = new Set<string>();
  for (const part of backgrounds) {
    for (const line of (await fixedText(zip, part)).split("\n")) fixed.add(line);
    for (const link of await linksOf(zip, part)) if (link.type === "slideMaster") backgrounds.add(link.part);
  }
  return [{ text: [...fixed].filter(Boolean).join("\n") }, ...sections];
}
