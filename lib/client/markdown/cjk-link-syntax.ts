import type { Construct, Extension, State } from "micromark-util-types";
import { codeOf, type Source } from "./syntax";

// GFM's own tokens, so that it builds the link.
declare module "micromark-util-types" {
  interface TokenTypeMap {
    literalAutolink: "literalAutolink";
    literalAutolinkHttp: "literalAutolinkHttp";
    literalAutolinkWww: "literalAutolinkWww";
  }
}

const MAX_CHARS = 2000;
const ADDRESS = /^(?:https?:\/\/|www\.)[^\s<]+/i;
/** Full-width punctuation, or CJK text that runs on from a lower-case name. "/wiki/北京" is all address. */
const END =
  /[\u3001-\u3003\u3008-\u301F\uFF01-\uFF0F\uFF1A-\uFF20\uFF5E\u2018-\u201D…]|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}](?<=[/.][a-z-]{2,63}.)/u;

/** The address at `start`, if Chinese, Japanese or Korean text follows it with no space. */
function addressAt(source: string, start: number): string | undefined {
  const run = ADDRESS.exec(source.slice(start, start + MAX_CHARS))?.[0] ?? "";
  const end = run.search(END);
  if (end < 0) return undefined;
  const before = source.slice(Math.max(0, start - 200), start);
  // Inside a word, or inside the label of another link.
  if (/[a-z\d]$|\[[^\]\n]*$/i.test(before)) return undefined;
  const address = run.slice(0, end);
  const trimmed = address.replace(address.includes("(") ? /[*_~.,:;!?]{1,9}$/ : /[*_~.,:;!?)]{1,9}$/, "");
  return ADDRESS.test(trimmed) ? trimmed : undefined;
}

/** GFM ends a bare address only at a space, which these languages do not write. */
export function cjkLinkSyntax(source: Source): Extension {
  const link: Construct = {
    name: "cjkLink",
    tokenize(effects, ok, nok) {
      const address = addressAt(source(), this.now().offset);
      if (!address) return nok;
      const kind = /^w/i.test(address) ? "literalAutolinkWww" : "literalAutolinkHttp";
      let left = address.length;
      const inside: State = (code) => {
        if (left-- > 0 && code !== null) {
          effects.consume(code);
          return inside;
        }
        effects.exit(kind);
        effects.exit("literalAutolink");
        return ok(code);
      };
      return (code) => {
        effects.enter("literalAutolink");
        effects.enter(kind);
        return inside(code);
      };
    },
  };
  return { text: Object.fromEntries([..."hHwW"].map((letter) => [codeOf(letter), link])) };
}
