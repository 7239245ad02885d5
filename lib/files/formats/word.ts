import { DomUtils } from "htmlparser2";
import mammoth from "mammoth";
import type { Reading } from "../reading";
import { htmlText } from "./html";
import { linkedText } from "./linked-text";
import { wordNumbering } from "./word-numbering";
import { childOf, childrenOf, findAll, linksOf, parseXml, readXml, type Element, type Parent } from "./xml";
import type { Zip } from "./zip";

/** Without mammoth's own map there are no HTML lists, which would number the clauses afresh. */
const OPTIONS = {
  includeDefaultStyleMap: false,
  includeEmbeddedStyleMap: false,
  styleMap: ["comment-reference => span", "p => p:fresh"],
  convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: "" })),
};

function run(text: string): Element {
  const [element] = childrenOf(parseXml('<w:r><w:t xml:space="preserve">.</w:t></w:r>')) as [Element];
  Object.assign(childOf(element, "t")?.firstChild ?? {}, { data: text });
  return element;
}

/** Writes the numbers of lists and clauses into the text, since mammoth leaves them out. */
async function spellOutNumbers(zip: Zip, main: string): Promise<{ xml: string; document: Parent }> {
  const links = await linksOf(zip, main);
  const linked = (type: string) => readXml(zip, links.find((link) => link.type === type)?.part);
  const numberOf = wordNumbering(await linked("numbering"), await linked("styles"));
  const original = await zip.text(main);
  const document = parseXml(original);
  let isChanged = false;
  for (const paragraph of findAll(document, "p").filter(({ name }) => name === "w:p")) {
    const settings = childOf(paragraph, "pPr");
    const number = settings && !childOf(settings, "rPr", "del") && numberOf(paragraph);
    if (!number) continue;
    DomUtils.append(settings, run(`${number} `));
    isChanged = true;
  }
  // A tracked move is an insertion and a deletion, but mammoth reads neither half.
  for (const moved of findAll(document, "moveTo")) {
    moved.name = moved.name.replace("moveTo", "ins");
    isChanged = true;
  }
  const xml = isChanged ? DomUtils.getOuterHTML(document, { xmlMode: true, encodeEntities: "utf8" }) : original;
  return { xml, document };
}

/** mammoth drops these with their text: right-to-left runs, simple fields, and characters with a reading above them. */
const WRAPPERS = /(?<=<\/?w:)(?:dir|bdo|fldSimple|ruby|rubyBase)(?=[\s/>])/g;

/** Whether an element that mammoth says it left out holds any text. The reading above a character is not missed. */
function lostText(document: Parent, messages: { message: string }[]): boolean {
  const ignored = messages.flatMap(({ message }) => /element was ignored: (w:(?!rt$)\w+)$/.exec(message)?.[1] ?? []);
  const elements = DomUtils.findAll(({ name }) => ignored.includes(name), document.children);
  return elements.some((element) => findAll(element, "t").length > 0);
}

export async function readWord(zip: Zip, main: string): Promise<Reading> {
  const { xml, document } = await spellOutNumbers(zip, main);
  // mammoth also takes a zip that is open already, though its types do not say so. That saves packing the file again.
  const file = {
    exists: (part: string) => zip.has(part),
    read: async (part: string) => (part === main ? xml : await zip.text(part)).replace(WRAPPERS, "smartTag"),
  };
  const { value, messages } = await mammoth.convertToHtml({ file } as unknown as { buffer: Buffer }, OPTIONS);
  const body = htmlText(value.replace(/ <a href="#[\w-]+-ref-\d+">↑<\/a>/g, ""));
  const hasInserts = (await linksOf(zip, main)).some(({ type }) => /^(aFChunk|subDocument)$/i.test(type));
  return {
    sections: [{ text: [body, ...(await linkedText(zip, main))].filter(Boolean).join("\n\n") }],
    gaps: [
      ...(lostText(document, messages) ? ["Some of its text could not be read."] : []),
      ...(findAll(document, "oMath").length > 0 ? ["Its equations are not read."] : []),
      ...(hasInserts ? ["The documents inserted in it are not read."] : []),
    ],
  };
}
