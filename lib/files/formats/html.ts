import { compile, type DomNode, type FormatCallback } from "html-to-text";
import type { Outcome } from "../reading";
import { readPlain } from "./plain";
import { tableRow } from "./table";

/** The most that HTML lets a cell span. */
const MAX_SPAN = 1000;

const childrenNamed = (node: DomNode, names: RegExp) => node.children.filter(({ name = "" }) => names.test(name));
const span = (cell: DomNode, name: string) =>
  Math.min(MAX_SPAN, Number((cell.attribs as Record<string, string>)[name]) || 1);

/** A row to a line. A cell that spans others leaves them empty, so that the rest stay under their headings. */
const table: FormatCallback = (node, walk, builder) => {
  function textOf(cell: DomNode) {
    let text = "";
    builder.openBlock();
    walk(cell.children, builder);
    builder.closeBlock({ blockTransform: (inner) => ((text = inner), "") });
    return text;
  }
  const lines: string[] = [];
  const coveredUntil: number[] = [];
  const parts = node.children.flatMap((child) =>
    /^t(head|body|foot)$/.test(child.name ?? "") ? child.children : child,
  );
  builder.openBlock({ leadingLineBreaks: 2 });
  for (const part of parts.filter(({ type }) => type === "tag")) {
    const cells: string[] = [];
    const own = childrenNamed(part, /^t[dh]$/);
    for (const cell of own) {
      while ((coveredUntil[cells.length] ?? 0) > lines.length) cells.push("");
      for (let column = 0; column < span(cell, "colspan"); column++) {
        coveredUntil[cells.length] = lines.length + span(cell, "rowspan");
        cells.push(column === 0 ? textOf(cell) : "");
      }
    }
    // A table that only lays out other tables must not run their rows together.
    const isLayout = cells.length === 1 || cells.some((cell) => cell.includes("\t"));
    lines.push(own.length === 0 ? textOf(part) : isLayout ? cells.join("\n") : tableRow(cells));
  }
  builder.closeBlock({ trailingLineBreaks: 2, blockTransform: () => lines.filter(Boolean).join("\n") });
};

const marked =
  (mark: string): FormatCallback =>
  (node, walk, builder) => {
    builder.addInline(mark);
    walk(node.children, builder);
  };

const attribute =
  (write: (attributes: Record<string, string | undefined>) => string | undefined): FormatCallback =>
  (node, _, builder) =>
    builder.addInline(write(node.attribs as Record<string, string>) ?? "");

const convert = compile({
  // The default drops whatever follows the first 16 MB, and says nothing.
  limits: { maxInputLength: Infinity },
  wordwrap: false,
  baseElements: { selectors: [] },
  formatters: {
    table,
    raised: marked("^"),
    picture: attribute(({ alt }) => alt && ` [Picture: ${alt}] `),
    field: attribute(({ type, value, checked }) => {
      if (type === "checkbox" || type === "radio") return checked === undefined ? " ☐ " : " ☒ ";
      return type === "hidden" || type === "password" ? "" : value && ` ${value} `;
    }),
  },
  selectors: [
    ...["h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({ selector, options: { uppercase: false } })),
    ...["title", "dt", "dd", "figcaption", "summary", "option"].map((selector) => ({ selector, format: "block" })),
    { selector: "table", format: "table" },
    { selector: "sup", format: "raised" },
    { selector: "img", format: "picture" },
    { selector: "input", format: "field" },
    { selector: "a", options: { hideLinkHrefIfSameAsText: true } },
  ],
});

export const htmlText = (html: string) =>
  convert(html)
    .replace(/\n{3,}/g, "\n\n")
    .replace(/^\n+/, "")
    .trimEnd();

const SCRIPTS_LEFT_OUT = "Only the page's text is read. To ask about its code, attach it as a .txt file.";

export function readHtml(data: Uint8Array): Outcome {
  let hasCode = false;
  const outcome = readPlain(data, (html) => {
    hasCode = /<(script|style|iframe)\b/i.test(html);
    return htmlText(html);
  });
  return hasCode && "gaps" in outcome ? { ...outcome, gaps: [...outcome.gaps, SCRIPTS_LEFT_OUT] } : outcome;
}
