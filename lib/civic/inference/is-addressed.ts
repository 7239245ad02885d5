import type { Span } from "../text/phrase-table";
import type { Token } from "../text/tokenize";
import { wordSet } from "../text/word-set";

const BEFORE = wordSet("tell ask urge dear petition");
const DETERMINERS = wordSet("the our my");
const AFTER = wordSet("should must needs need ought shouldnt please");

/** Whether a name is the one told to act, as the first is in "the FBI should investigate the mayor". */
export function isAddressed(tokens: Token[], { start, end }: Span): boolean {
  const key = (at: number) => tokens[at]?.key ?? "";
  const before = key(DETERMINERS.has(key(start - 1)) ? start - 2 : start - 1);
  return BEFORE.has(before) || AFTER.has(key(end)) || (["has", "have"].includes(key(end)) && key(end + 1) === "to");
}
