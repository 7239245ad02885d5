import { DomUtils } from "htmlparser2";
import { tableRow } from "./table";
import { attributeOf, childOf, childrenOf, findAll, nameOf, type Element, type Parent } from "./xml";

// Slides, text boxes, diagrams and charts share one markup in all three Office formats.

const inner = (parent: Parent, between = "") => childrenOf(parent).map(drawnText).join(between);

/** A chart keeps a copy of the values that it shows. */
function seriesText(series: Element): string {
  const values = (name: string) => {
    const cells: string[] = [];
    for (const point of findAll(childOf(series, name), "pt"))
      cells[Math.min(Number(attributeOf(point, "idx")), 2 ** 16)] ??= DomUtils.textContent(point);
    return cells;
  };
  const title = DomUtils.textContent(findAll(childOf(series, "tx"), "v"));
  const rows = [
    tableRow(["", ...values("cat"), ...values("xVal")]),
    tableRow([title, ...values("val"), ...values("yVal")]),
  ];
  return `${rows.filter(Boolean).join("\n")}\n`;
}

function drawnText(element: Element): string {
  switch (nameOf(element)) {
    case "t":
    case "text":
      return DomUtils.textContent(element);
    case "br":
      return "\n";
    case "r":
      return (Number(attributeOf(childOf(element, "rPr"), "baseline")) > 0 ? "^" : "") + inner(element);
    case "p":
    case "cm":
      return `${inner(element)}\n`;
    case "tr":
      return `${tableRow(childrenOf(element, "tc").map((cell) => inner(cell)))}\n`;
    case "ser":
      return seriesText(element);
    case "AlternateContent":
      return childrenOf(element).map(drawnText).find(Boolean) ?? "";
    case "sp":
      return attributeOf(findAll(element, "ph")[0], "type") === "sldNum" ? "" : inner(element);
    default:
      return inner(element);
  }
}

/** The text of a part, under `heading` if it has any. */
export function drawingText(part: Parent, heading?: string): string {
  const lines = inner(part)
    .split("\n")
    .filter((line) => line.trim());
  return lines.length > 0 && heading ? [`${heading}:`, ...lines].join("\n") : lines.join("\n");
}
