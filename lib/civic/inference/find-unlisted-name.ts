import { followsSubject, FUNCTION_WORDS } from "../text/function-words";
import { liesInAny, type Span } from "../text/phrase-table";
import type { Token } from "../text/tokenize";
import { wordSet } from "../text/word-set";
import type { KindOf } from "./word-kinds";

const CALLS_ON = wordSet("tell ask urge get make force boycott dear stop");

/** A word in no dictionary or list that stands where the one at fault would: "Zorbix lost my order", "Tell Zorbix to…". */
export function findUnlistedName(tokens: Token[], known: Span[], kindOf: KindOf): string | undefined {
  const at = CALLS_ON.has(tokens[0]?.key ?? "") ? 1 : 0;
  const [name, next] = tokens.slice(at);
  if (!name || !next || !/^[a-z]{3,30}\d?$/.test(name.bare) || FUNCTION_WORDS.has(name.bare) || kindOf(name.bare))
    return;
  if (liesInAny(known, at)) return;
  const acts = followsSubject(next.key) || next.gap.startsWith(":");
  return (at === 0 ? acts : name.capital && !next.capital) ? name.raw.replace(/['’]s$/, "") : undefined;
}
