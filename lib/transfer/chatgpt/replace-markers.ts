import { fitting } from "../foreign/lenient";
import { citation } from "../foreign/markdown";
import { citationSchema, pageSchema, referenceSchema } from "./schema";

type List = unknown[] | null | undefined;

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

/** The Markdown for each marker, last use first. */
function linksByMarker(references: List): Map<string, string[]> {
  const links = new Map<string, string[]>();
  for (const { matched_text, alt, items, ...page } of fitting(referenceSchema, references).reverse()) {
    const same = links.get(matched_text) ?? [];
    const pages = [page, ...fitting(pageSchema, items)];
    same.push(alt || pages.map(({ title, url }) => citation(title, url)).join(""));
    links.set(matched_text, same);
  }
  return links;
}

/**
 * Puts links and names where ChatGPT draws its citations and widgets. `references` give the Markdown for most. Older
 * exports have `citations` instead, which give each marker's place in code points.
 */
export function replaceMarkers(text: string, references: List, citations?: List): string {
  if (!citations?.length && !/[\uE200-\uE206【]/.test(text)) return text;
  const links = linksByMarker(references);
  const byPlace = new Map(fitting(citationSchema, citations).map(({ start_ix, metadata }) => [start_ix, metadata]));
  let [counted, codePoints] = [0, 0];

  function cited(offset: number): string {
    if (byPlace.size === 0) return "";
    codePoints += [...text.slice(counted, offset)].length;
    counted = offset;
    const place = byPlace.has(codePoints) ? codePoints : offset;
    const page = byPlace.get(place);
    byPlace.delete(place);
    return citation(page?.title, page?.url);
  }

  // Each reference is used once, so that a small file cannot grow into a huge text.
  const linked = text
    .replace(MARKER, (marker, offset: number) => {
      const older = cited(offset);
      return links.get(marker)?.pop() || older || ownWords(marker);
    })
    .replace(STRAY, "");
  // A citation whose marker is not where it says still has its address.
  const unplaced = new Set([...byPlace.values()].map(({ title, url }) => citation(title, url)));
  return linked + [...unplaced].join("");
}
