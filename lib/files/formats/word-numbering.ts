import { numeral } from "./numeral";
import { attributeOf, childOf, childrenOf, findAll, type Element, type Parent } from "./xml";

const SAMPLES: Record<string, string> = { lowerLetter: "a", upperLetter: "A", lowerRoman: "i", upperRoman: "I" };
const MAX_STYLE_DEPTH = 10;

const valueOf = (parent: Parent | undefined, ...names: string[]) => attributeOf(childOf(parent, ...names), "val");
const byAttribute = (elements: Element[], name: string) =>
  new Map(elements.map((each) => [attributeOf(each, name), each]));

/**
 * Word stores no clause numbers, only the rules to count them. The function that this gives is called with each
 * paragraph in turn, and gives its number or bullet, such as "4.2(a)".
 */
export function wordNumbering(numbering: Parent, styleSheet: Parent): (paragraph: Element) => string {
  const lists = byAttribute(findAll(numbering, "num"), "numId");
  const schemes = byAttribute(findAll(numbering, "abstractNum"), "abstractNumId");
  const styles = byAttribute(findAll(styleSheet, "style"), "styleId");
  const counters = new Map<Element, number[]>();
  const restarted = new Set<Element>();

  function setting(holder: Element | undefined, name: string, depth = 0): string | undefined {
    if (!holder || depth > MAX_STYLE_DEPTH) return undefined;
    const style = valueOf(holder, "pPr", "pStyle") ?? valueOf(holder, "basedOn");
    return valueOf(holder, "pPr", "numPr", name) ?? (style && setting(styles.get(style), name, depth + 1));
  }

  function schemeOf(list: Element | undefined) {
    const own = list && schemes.get(valueOf(list, "abstractNumId"));
    const link = valueOf(own, "numStyleLink");
    return link ? [...schemes.values()].find((each) => valueOf(each, "styleLink") === link) : own;
  }

  return (paragraph) => {
    const list = lists.get(setting(paragraph, "numId") ?? "0");
    const scheme = schemeOf(list);
    if (!list || !scheme) return "";
    const atLevel = (parent: Element, name: string, level: number) =>
      childrenOf(parent, name).find((each) => attributeOf(each, "ilvl") === String(level));
    const rule = (level: number) =>
      childOf(atLevel(list, "lvlOverride", level), "lvl") ?? atLevel(scheme, "lvl", level);
    const startOf = (level: number) =>
      Number(valueOf(atLevel(list, "lvlOverride", level), "startOverride") ?? valueOf(rule(level), "start") ?? 0);

    const level = Number(setting(paragraph, "ilvl") ?? 0);
    if (!rule(level)) return "";
    if (valueOf(rule(level), "numFmt") === "bullet") return "-";
    const counts = Array.from(
      { length: level + 1 },
      (_, at) => counters.get(scheme)?.[at] ?? startOf(at) - Number(at === level),
    );
    const restart = childOf(atLevel(list, "lvlOverride", level), "startOverride");
    counts[level] = restart && !restarted.has(restart) ? startOf(level) : (counts[level] ?? 0) + 1;
    if (restart) restarted.add(restart);
    counters.set(scheme, counts);

    return (valueOf(rule(level), "lvlText") ?? "").replace(/%(\d)/g, (_, digit: string) => {
      const at = Number(digit) - 1;
      const format = childOf(rule(level), "isLgl") ? "" : (valueOf(rule(at), "numFmt") ?? "");
      return format === "none" ? "" : numeral(counts[at] ?? startOf(at), SAMPLES[format]);
    });
  };
}
