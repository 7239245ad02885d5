import type { Code, Construct, Extension, State, Token } from "micromark-util-types";
import type { Node } from "mdast";
import type { Extension as TreeBuilder } from "mdast-util-from-markdown";
import { codeOf, isLineEnding, lineEnd, type Source } from "../syntax";
import { formulaAt, formulasIn, type Formula } from "./find-formulas";

declare module "micromark-util-types" {
  interface TokenTypeMap {
    formula: "formula";
    formulaLine: "formulaLine";
  }
  interface Token {
    formula?: Formula;
  }
}

interface FormulaNode extends Node {
  type: "formula";
  isDisplay: boolean;
}

declare module "mdast" {
  interface PhrasingContentMap {
    formula: FormulaNode;
  }
  interface RootContentMap {
    formula: FormulaNode;
  }
}

/** A formula within a paragraph, a heading or a cell. One that would run past the end of that is text. */
const inText = (source: Source): Construct => ({
  name: "formula",
  tokenize(effects, ok, nok) {
    const formula = formulaAt(source(), this.now().offset);
    if (!formula) return nok;
    const isDone = () => this.now().offset >= formula.end;

    function lineStart(code: Code): State | undefined {
      if (code === null) return nok(code);
      if (!isLineEnding(code)) {
        effects.enter("formulaLine");
        return inLine(code);
      }
      effects.enter("lineEnding");
      effects.consume(code);
      effects.exit("lineEnding");
      return lineStart;
    }

    function inLine(code: Code): State | undefined {
      if (!isDone() && code !== null && !isLineEnding(code)) {
        effects.consume(code);
        return inLine;
      }
      effects.exit("formulaLine");
      if (!isDone()) return lineStart(code);
      effects.exit("formula");
      return ok(code);
    }

    return (code) => {
      effects.enter("formula", { formula });
      return lineStart(code);
    };
  },
});

/** Keeps the lines of a formula in one paragraph, though one of them looks like a list item or a heading's underline. */
const acrossLines = (source: Source): Construct => ({
  name: "formulaLines",
  concrete: true,
  tokenize(effects, ok, nok) {
    /** The end of the last formula that starts on the rest of this line, if that is on a later line. */
    const reach = () => {
      const { offset } = this.now();
      const last = lineEnd(source(), offset);
      const end = formulasIn(source(), offset, last).at(-1)?.end ?? 0;
      return end > last ? end : 0;
    };
    let end = reach();
    if (!end) return nok;
    if (this.interrupt) return ok;
    let previous: Token | undefined;

    function lineStart(code: Code): State | undefined {
      if (code === null) return finish(code);
      const chunk = effects.enter("chunkText", { contentType: "text", previous });
      if (previous) previous.next = chunk;
      previous = chunk;
      return inLine(code);
    }

    const inLine: State = (code) => {
      if (this.now().offset === end) end = reach() || end;
      if (code === null || (isLineEnding(code) && this.now().offset >= end)) {
        effects.exit("chunkText");
        return finish(code);
      }
      effects.consume(code);
      if (!isLineEnding(code)) return inLine;
      effects.exit("chunkText");
      return lineStart;
    };

    function finish(code: Code): State | undefined {
      effects.exit("paragraph");
      return ok(code);
    }

    return (code) => {
      effects.enter("paragraph");
      return lineStart(code);
    };
  },
});

export function formulaSyntax(source: Source): Extension {
  const formula = inText(source);
  return { text: { [codeOf("$")]: formula, [codeOf("\\")]: formula }, flow: { null: acrossLines(source) } };
}

/** Makes of each formula the element that rehype-katex looks for. */
export const formulaNodes: TreeBuilder = {
  enter: {
    formula(token) {
      this.enter({ type: "formula", isDisplay: token.formula?.isDisplay ?? false }, token);
      this.buffer();
    },
  },
  exit: {
    formulaLine(token) {
      this.config.enter.data?.call(this, token);
      this.config.exit.data?.call(this, token);
    },
    formula(token) {
      const written = this.resume();
      const { fence = 0, isDisplay } = token.formula ?? {};
      // To TeX, the sign in "5%" starts a comment, which would hide the rest.
      const value = written.slice(fence, written.length - fence).replace(/(?<=\d ?)%/g, "\\%");
      const node = this.stack.at(-1);
      if (node)
        node.data = {
          hName: "code",
          hProperties: { className: [isDisplay ? "math-display" : "math-inline"] },
          hChildren: [{ type: "text", value: value.trim() }],
        };
      this.exit(token);
    },
  },
};
