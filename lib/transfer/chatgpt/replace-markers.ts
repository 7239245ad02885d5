import { fitting, referenceSchema } from "./schema";

/** U+E200 and U+E201 enclose a marker's fields, which U+E202 separates. Older citations look like 【3†source】. */
const MARKER = /\uE200[^\uE200\uE201]*\uE201|【[\d:]{1,20}†[^【】\n]{0,200}】/g;
const STRAY = /[\uE200-\uE206]/g;
/** The second string of ["city", "Paris", "the capital"]. */
const ENTITY_NAME = /^\[\s*"[^"]*"\s*,\s*"((?:[^"\\]|\\.){0,500})"/;

function ownWords(marker: string): string {
  const [kind, label = "", target = ""] = marker.slice(1, -1).split("\uE202", 3);
  if (kind === "entity")
    return label.startsWith("[") ? (ENTITY_NAME.exec(label)?.[1]?.replace(/\\(["\\])/g, "$1") ?? "") : label;
  if (kind === "url") return /^https?:\/\//.test(target) ? `[${label}](${target})` : label;
  return kind === "link_title" ? label : "";
}

/** Puts links and names where ChatGPT draws its citations and widgets. `references` give the Markdown for most. */
export function replaceMarkers(text: string, references: unknown[] | undefined): string {
  const links = new Map<string, string[]>();
  for (const { matched_text, alt } of fitting(referenceSchema, references).reverse()) {
    const same = links.get(matched_text) ?? [];
    same.push(alt);
    links.set(matched_text, same);
  }
  // Each reference is used once, so that a small file cannot grow into a huge text.
  return text.replace(MARKER, (marker) => links.get(marker)?.pop() || ownWords(marker)).replace(STRAY, "");
}
