import { DomUtils, ElementType } from "htmlparser2";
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
import type { Zip } from "./zip";

/** Deleted text, a comment's author and date, the templates of an index, and pictures written as text. */
const NOT_SHOWN = /^(tracked-changes|creator|creator-initials|date-string|note-citation|binary-data|forms|.*-source)$/;
const STOCK_CHARS = 12;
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

/** On a master, a placeholder's text is only a prompt to the author, but for a header's or a footer's. */
const isPrompt = (shape: Element) => !/^(|header|footer)$/.test(attributeOf(shape, "class") ?? "");

const isStockLine = (line: Element) =>
  DomUtils.textContent(line).length <= STOCK_CHARS &&
  ["sheet-name", "page-number"].some((field) => findAll(line, field).length > 0);

/** What `masters` print at the top and the foot of their pages. */
function marginsOf(masters: Element[], read: (parent: Parent) => string): string[] {
  const texts = masters
    .flatMap((master) => childrenOf(master))
    .filter(
      (margin) => /^(head|foot)er(-left|-first)?$/.test(nameOf(margin)) && attributeOf(margin, "display") !== "false",
    )
    .flatMap((margin) =>
      read(margin) ? `${nameOf(margin).startsWith("header") ? "Header" : "Footer"}:\n${read(margin)}` : [],
    );
  return [...new Set(texts)];
}

/** An OpenDocument text, spreadsheet or presentation. */
export async function readOpenDocument(zip: Zip): Promise<Section[]> {
  const [content, styles] = [await readXml(zip, "content.xml"), await readXml(zip, "styles.xml")];
  const [body] = childrenOf(childOf(content, "document-content", "body"));
  if (!body) throw new Error("The document has no body.");
  const read = textReader(openNumbering([styles, content]));
  const masters = childrenOf(childOf(styles, "document-styles", "master-styles"), "master-page");
  const mastersOf = (names: (string | undefined)[]) =>
    masters.filter((master) => names.includes(attributeOf(master, "name")));

  if (nameOf(body) === "spreadsheet") {
    // Every new sheet prints its name and "Page 1", which would only be noise.
    for (const line of masters.flatMap((master) => findAll(master, "p")))
      if (isStockLine(line)) DomUtils.removeElement(line);
    const sheetStyles = childrenOf(childOf(content, "document-content", "automatic-styles"), "style");
    return childrenOf(body, "table").map((sheet) => {
      const style = sheetStyles.find((each) => attributeOf(each, "name") === attributeOf(sheet, "style-name"));
      const margins = marginsOf(mastersOf([attributeOf(style, "master-page-name")]), read);
      return {
        label: `Sheet: ${attributeOf(sheet, "name") ?? ""}`,
        text: [read(sheet), ...margins].filter(Boolean).join("\n\n"),
      };
    });
  }

  const pages = childrenOf(body, "page");
  if (pages.length === 0) return [{ text: [read(body), ...marginsOf(masters, read)].join("\n\n") }];
  for (const field of masters.flatMap((master) => findAll(master, "page-number"))) DomUtils.removeElement(field);
  const declared = childrenOf(body).filter((child) => /^(head|foot)er-decl$/.test(nameOf(child)));
  const onMasters = mastersOf(pages.map((page) => attributeOf(page, "master-page-name")))
    .flatMap((master) => childrenOf(master))
    .filter((shape) => nameOf(shape) !== "notes" && !isPrompt(shape));
  const fixed = new Set([...declared.map((each) => DomUtils.textContent(each)), ...onMasters.map(read)]);
  return [
    { text: [...fixed].filter(Boolean).join("\n") },
    ...pages.map((page, at): Section => ({ label: `Slide ${at + 1}`, text: read(page) })),
  ];
}
