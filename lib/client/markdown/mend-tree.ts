import type { List, Nodes, Parents, Root } from "mdast";
import { visit } from "unist-util-visit";

/** Some grammars take quadratic time, so a longer block, and blocks past an answer's share, stay uncoloured. */
const HIGHLIGHT_CHARS = { block: 10_000, answer: 30_000 };

const written = ({ position }: Nodes, source: string) => source.slice(position?.start.offset, position?.end.offset);

/** "1048576." is an answer and not an empty list, and "1990." then "1995." are not 1990 and 1991. */
function keepNumbers(list: List, index: number, parent: Parents, source: string): void {
  if (list.children.every((item) => item.children.length === 0)) {
    const value = list.children.map((item) => written(item, source).trim()).join("\n");
    parent.children[index] = { type: "paragraph", children: [{ type: "text", value }] };
    return;
  }
  if (!list.ordered) return;
  const numbers = list.children.map((item) => parseInt(written(item, source)));
  // Markdown's own way to count is to give every item the same number.
  if (new Set(numbers).size > 1)
    for (const [at, item] of list.children.entries()) item.data = { hProperties: { value: String(numbers[at]) } };
  const digits = String(numbers.reduce((most, number) => Math.max(most, number), numbers.length)).length;
  if (digits > 2) list.data = { hProperties: { style: `padding-inline-start:${digits + 1.5}ch` } };
}

/** A displayed formula has its own line, so it takes the full stop after it and needs no line break. */
function closeUp(formula: Nodes, next: Nodes | undefined): void {
  const [tex] = formula.data?.hChildren ?? [];
  if (next?.type !== "text" || tex?.type !== "text") return;
  const [taken = "", stop] = /^([.,;。，])?[ \t]*(?:\r?\n|$)/.exec(next.value) ?? [];
  // Nothing may follow an environment or an equation's number.
  if (stop && /\\tag|\\end\{(?:align|equation|gather)\*?\}/.test(tex.value)) return;
  if (stop) tex.value += `\n\\text{${stop}}`;
  next.value = next.value.slice(taken.length);
}

/** Puts right, in place, what standard Markdown would show otherwise than its writer meant. */
export function mendTree(tree: Root, source: string): void {
  let highlightable = HIGHLIGHT_CHARS.answer;
  visit(tree, (node, index, parent) => {
    if (index === undefined || !parent) return;
    if (node.type === "list") keepNumbers(node, index, parent, source);
    if (node.type === "formula" && node.isDisplay) closeUp(node, parent.children[index + 1]);
    // A cell has no other way to break a line.
    if (node.type === "tableCell")
      visit(node, "html", ({ value }, at, holder) => {
        if (holder && at !== undefined && /^<br\s*\/?>$/i.test(value)) holder.children[at] = { type: "break" };
      });
    if (node.type === "code" && node.lang) {
      const { length } = node.value;
      if (length <= Math.min(HIGHLIGHT_CHARS.block, highlightable)) highlightable -= length;
      else node.data = { hProperties: { className: [`language-${node.lang}`, "no-highlight"] } };
    }
  });
}
