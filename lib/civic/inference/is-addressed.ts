import type { Span } from "../text/phrase-table";
import type { Token } from "../text/tokenize";
import { wordSet } from "../text/word-set";

const BEFORE = wordSet("tell ask urge dear petition");
const AFTER = wordSet("should must needs ought shouldnt");

/** Whether a name is the one told to act, as the first is in "the FBI should investigate the mayor". */
export const isAddressed = (tokens: Token[], { start, end }: Span): boolean =>
  AFTER.has(tokens[end]?.key ?? "") || BEFORE.has(tokens[start - 1]?.key ?? "");
