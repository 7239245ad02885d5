import { phrases } from "../text/phrases";
import { wordSet } from "../text/word-set";

export const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
export const CARDINALS = "one two three four five six seven eight nine ten".split(" ");

/** After one of these, a number or a letter is a position: "option 2". */
export const POSITION_MARKERS = wordSet("option options choice choices number numbers item answer letter");

export const DETAIL_OPENERS = phrases("(on|from|until|by) the|at|for");

export const FIRST_WORDS = wordSet("former top");
export const LAST_WORDS = wordSet("last latter final bottom");

/** Short names that a label's initials do not give. */
export const ALIASES: ReadonlyMap<string, string[]> = new Map([
  ["united states", ["usa", "america"]],
  ["united states of america", ["us", "usa"]],
  ["united kingdom", ["britain", "gb"]],
  ["javascript", ["js"]],
  ["typescript", ["ts"]],
  ["python", ["py"]],
  ["go", ["golang"]],
  ["c++", ["cpp", "c plus plus"]],
  ["c#", ["csharp", "c sharp"]],
]);
