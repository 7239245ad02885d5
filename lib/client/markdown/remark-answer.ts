import type { Root } from "mdast";
import type {} from "remark-parse";
import type { Processor } from "unified";
import { cjkLinkSyntax } from "./cjk-link-syntax";
import { formulaNodes, formulaSyntax } from "./maths/formula-syntax";
import { mendTree } from "./mend-tree";
import { tableSyntax } from "./table-syntax";

/** What models write beyond GFM, as a remark plugin. It goes after remark-gfm, whose tables and links it refines. */
export function remarkAnswer(this: Processor) {
  let text = "";
  const source = () => text;
  const parse = this.parser;
  if (!parse) throw new Error("remarkAnswer must come after remark-parse.");
  this.parser = (document, file) => {
    // The parser's offsets do not count a byte-order mark.
    text = document.replace(/^\uFEFF+/, "");
    return parse(text, file);
  };

  const data = this.data();
  // Of two extensions, the later is tried first.
  (data.micromarkExtensions ??= []).push(tableSyntax(source), formulaSyntax(source), cjkLinkSyntax(source));
  (data.fromMarkdownExtensions ??= []).push(formulaNodes);
  return (tree: Root) => mendTree(tree, text);
}
