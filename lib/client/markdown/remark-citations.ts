import type { Root, RootContent, Text } from "mdast";
import { SKIP, visit } from "unist-util-visit";
import { CITATION } from "@/lib/protocol/citation";

const AROUND_CITATIONS = new RegExp(`(${CITATION.source})`);

const plain = (value: string): Text => ({ type: "text", value });
const marked = (value: string): Text => ({ ...plain(value), data: { hName: "cite" } });

/** Splitting at a captured pattern puts its matches in the odd places. */
const split = (text: string, pattern: RegExp, mark: (match: string) => Text | Text[]) =>
  text.split(pattern).flatMap((piece, at) => (at % 2 === 1 ? mark(piece) : piece ? plain(piece) : []));

/** "[1]" is marked whole. In "[1, 2]" each number is. */
const markNumbers = (citation: string) =>
  citation.includes(",") ? split(citation, /(\d+)/, marked) : marked(citation);

const withCitations = (node: RootContent): RootContent | RootContent[] =>
  node.type === "text" ? split(node.value, AROUND_CITATIONS, markNumbers) : node;

/** Puts each citation in a `cite` element. Code and formulas hold no text nodes, and a link cannot hold another. */
export const remarkCitations = () => (tree: Root) =>
  visit(tree, (node) => {
    if (node.type === "link" || node.type === "linkReference") return SKIP;
    if ("children" in node) node.children = node.children.flatMap<RootContent>(withCitations);
    return undefined;
  });
