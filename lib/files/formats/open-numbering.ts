import { numeral } from "./numeral";
import { attributeOf, childrenOf, findAll, nameOf, type Element, type Parent } from "./xml";

const parentOf = (element: Element) => element.parent as Element | null;

function listsAround(element: Element): Element[] {
  const parent = parentOf(element);
  if (!parent?.name || !/^list(-item|-header)?$/.test(nameOf(parent))) return [];
  return nameOf(parent) === "list" ? [...listsAround(parent), parent] : listsAround(parent);
}

/** OpenDocument's clause numbers. The function is called with each list item and heading in turn, and gives its number. */
export function openNumbering(parts: Parent[]): (item: Element) => string {
  const styles = new Map(
    parts.flatMap((part) => findAll(part, "list-style")).map((each) => [attributeOf(each, "name"), each]),
  );
  const [outline] = parts.flatMap((part) => findAll(part, "outline-style"));
  const countsOf = new Map<Element | string | undefined, number[]>();

  function next(style: Element | undefined, counts: number[], level: number, item: Element): string | undefined {
    const rule = (at: number) => childrenOf(style).find((each) => attributeOf(each, "level") === String(at + 1));
    const start = (at: number) => Number(attributeOf(rule(at), "start-value") ?? 1);
    const own = rule(level);
    if (!own) return undefined;
    counts.length = level + 1;
    counts[level] = Number(attributeOf(item, "start-value") ?? (counts[level] ?? start(level) - 1) + 1);
    if (!attributeOf(own, "num-format")) return undefined;
    const numbers = Array.from(counts, (count, at) => numeral(count ?? start(at), attributeOf(rule(at), "num-format")));
    const shown = numbers.slice(-Number(attributeOf(own, "display-levels") ?? 1)).join(".");
    return `${attributeOf(own, "num-prefix") ?? ""}${shown}${attributeOf(own, "num-suffix") ?? ""} `;
  }

  function countsFor(list: Element): number[] {
    const sameStyle = `style ${attributeOf(list, "style-name")}`;
    const continued =
      attributeOf(list, "continue-list") ?? (attributeOf(list, "continue-numbering") === "true" ? sameStyle : "");
    const counts = countsOf.get(list) ?? countsOf.get(continued) ?? [];
    for (const key of [list, sameStyle, attributeOf(list, "id")]) countsOf.set(key, counts);
    return counts;
  }

  const headings: number[] = [];
  return (item) => {
    const lists = listsAround(item);
    if (nameOf(item) === "h") {
      const isNumbered = lists.length === 0 && attributeOf(item, "is-list-header") !== "true";
      return (isNumbered && next(outline, headings, Number(attributeOf(item, "outline-level") ?? 1) - 1, item)) || "";
    }
    const [top] = lists;
    // An item that starts with a list is only there to indent it.
    if (
      !top ||
      childrenOf(item)
        .slice(0, 1)
        .every((first) => nameOf(first) === "list")
    )
      return "";
    const name = lists.map((list) => attributeOf(list, "style-name")).findLast(Boolean);
    return next(styles.get(name), countsFor(top), lists.length - 1, item) ?? "- ";
  };
}
