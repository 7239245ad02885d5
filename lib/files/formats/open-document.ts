import { DomUtils, ElementType } from "htmlparser2";
import type JSZip from "jszip";
import type { Section } from "../reading";
import { openNumbering } from "./open-numbering";
import { tableRow } from "./table";
import {
  attributeOf,
  childOf,
  childrenOf,
  findAll,
  isElement,
  nameOf,
  readXml,
  type Element,
  type Parent,
} from "./xml";

/** Deleted text, a comment's author and date, the templates of an index, and pictures written as text. */
const NOT_SHOWN = /^(tracked-changes|creator|creator-initials|date-string|note-citation|binary-data|forms|.*-source)$/;
/** The rows of the largest sheet. */
const MAX_REPEATS = 2 ** 20;

const repeats = (element: Element, name: string) =>
  Math.min(MAX_REPEATS, Math.max(1, Number(attributeOf(element, name)) || 1));
const tidy = (text: string) =>
  text
    .replace(/\n{3,}/g, "\n\n")
    .replace(/^\n+/, "")
    .trimEnd();

function textReader(numberOf: (item: Element) => string) {
  /** Only inside a paragraph is the space between elements part of the text. */
  const inner = (parent: Parent | undefined, inLine = false): string =>
    (parent?.children ?? [])
      .map((node) => {
        if (isElement(node)) return textOf(node, inLine);
        return inLine && node.type === ElementType.Text ? node.data.replace(/[ \t\r\n]+/g, " ") : "";
      })
      .join("");

  function rowText(row: Element): string {
    const cells: string[] = [];
    let column = 0;
    for (const cell of childrenOf(row)) {
      const text = inner(cell).trim() || (attributeOf(cell, "value") ?? attributeOf(cell, "date-value"));
      const end = Math.min(MAX_REPEATS, column + repeats(cell, "number-columns-repeated"));
      while (text && column < end) cells[column++] = text;
      column = end;
    }
    const line = tableRow(cells);
    return line && `${line}\n`.repeat(repeats(row, "number-rows-repeated"));
  }

  function textOf(element: Element, inLine: boolean): string {
    const name = nameOf(element);
    if (NOT_SHOWN.test(name) || element.name === "dc:date") return "";
    switch (name) {
      case "p":
        return `${inner(element, true)}\n`;
      case "h":
        return `\n${numberOf(element)}${inner(element, true)}\n`;
      case "list-item":
        return numberOf(element) + inner(element).trimStart();
      case "s":
        return " ".repeat(repeats(element, "c"));
      case "tab":
        return "\t";
      case "line-break":
        return "\n";
      case "a": {
        const [text, address = ""] = [inner(element, inLine), attributeOf(element, "href")];
        return /^https?:/.test(address) && !text.includes(address) ? `${text} [${address}]` : text;
      }
      case "table-row":
        return rowText(element);
      case "table":
      case "text-box":
        return `\n${inner(element)}\n`;
      case "note":
        return ` [Note: ${inner(element).trim()}]`;
      case "annotation":
        return ` [Comment: ${inner(element).trim()}]${inLine ? "" : "\n"}`;
      case "notes":
        return inner(element).trim() && `\nSpeaker's notes:\n${inner(element).trim()}\n`;
      case "frame":
        return inner(element);
      default:
        return inner(element, inLine);
    }
  }
  return (parent: Parent | undefined) => tidy(inner(parent));
}

/** An OpenDocument text, spreadsheet or presentation. */
export async function readOpenDocument(zip: JSZip): Promise<Section[]> {
  const [content, styles] = [await readXml(zip, "content.xml"), await readXml(zip, "styles.xml")];
  const [body] = childrenOf(childOf(content, "document-content", "body"));
  if (!body) throw new Error("The document has no body.");
  const read = textReader(openNumbering([styles, content]));
  if (nameOf(body) === "spreadsheet")
    return childrenOf(body, "table").map((sheet) => ({
      label: `Sheet: ${attributeOf(sheet, "name") ?? ""}`,
      text: read(sheet),
    }));
  const slides = childrenOf(body, "page").map((slide, at): Section => ({
    label: `Slide ${at + 1}`,
    text: read(slide),
  }));
  const declared = childrenOf(body).filter((child) => /^(head|foot)er-decl$/.test(nameOf(child)));
  if (slides.length > 0) return [{ text: declared.map((each) => DomUtils.textContent(each)).join("\n") }, ...slides];

  const margins = ["Header", "Footer"].flatMap((heading) =>
    ["", "-left", "-first"]
      .flatMap((side) => findAll(childOf(styles, "document-styles", "master-styles"), heading.toLowerCase() + side))
      .filter((margin) => DomUtils.textContent(margin).trim())
      .map((margin) => `${heading}:\n${read(margin)}`),
  );
  return [{ text: [read(body), ...new Set(margins)].join("\n\n") }];
}
