import { DomUtils } from "htmlparser2";
import { childOf, childrenOf, nameOf, parseXml } from "./xml";

/** Excel's codes for a place, a font, a size, a colour or a field such as the page's number. `&&` is an ampersand. */
const CODE = /&(?:"[^"]*"|K[\da-f+-]{6}|\d+|[^])/gi;

const withoutCodes = (text: string) =>
  text
    .replace(CODE, (code) => (code === "&&" ? "&" : /^&[LCR]$/.test(code) ? " " : ""))
    .replace(/\s+/g, " ")
    .trim();

/** What an XLSX sheet prints at the top and the foot of its pages. Only that element is parsed, since a sheet can be huge. */
export function sheetMargins(sheet: string): string[] {
  const start = sheet.search(/<(\w+:)?headerFooter\b/);
  const margins = start < 0 ? [] : childrenOf(childOf(parseXml(sheet.slice(start)), "headerFooter"));
  const texts = margins.flatMap((margin) => {
    const text = withoutCodes(DomUtils.textContent(margin));
    return text ? `${nameOf(margin).endsWith("Header") ? "Header" : "Footer"}:\n${text}` : [];
  });
  return [...new Set(texts)];
}
