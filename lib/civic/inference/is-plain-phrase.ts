import { followsSubject } from "../text/function-words";
import type { Span } from "../text/phrase-table";
import type { Token } from "../text/tokenize";
import { wordSet } from "../text/word-set";
import type { KindOf } from "./word-kinds";

const LEGAL_FORMS = wordSet("inc corp corporation company co llc ltd plc");

/** Whether what is shaped like a body's name is only words with stray capitals, as in "Cheaper University Fees". */
export function isPlainPhrase(tokens: Token[], { start, end }: Span, kindOf: KindOf): boolean {
  const words = tokens.slice(start, end);
  if (words.some(({ bare, key }) => !kindOf(bare) || bare !== key || LEGAL_FORMS.has(key))) return false;
  if (words[0]?.key === "university" && words[1]?.key === "of") return false;
  const next = tokens[end]?.key ?? "";
  const actsOrHouses = followsSubject(next) || tokens[start - 1]?.key === "at";
  return !actsOrHouses && (words.length === 2 || Boolean(words[0]?.opensSentence));
}
