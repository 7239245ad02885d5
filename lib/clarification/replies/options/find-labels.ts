import { isTypo } from "../text/is-typo";
import { stem } from "../text/stem";
import { BREAK } from "../text/tokenize";
import { CHOOSING_WORDS, FUNCTION_WORDS } from "../words/grammar";
import { ALIASES, CARDINALS } from "../words/positions";
import type { Mention } from "./mention";

type Matches = (typed: string, meant: string) => boolean;

const isPlain = (word: string) => FUNCTION_WORDS.has(word) || CHOOSING_WORDS.has(word);
const same: Matches = (typed, meant) => typed === meant;
const close: Matches = (typed, meant) =>
  same(typed, meant) ||
  (typed !== "one" && meant === String(CARDINALS.indexOf(typed) + 1) && meant !== "0") ||
  (!isPlain(typed) &&
    (typed === `${meant}s` || typed === `${meant}ing` || meant === `${typed}s` || isTypo(typed, meant)));
const kin: Matches = (typed, meant) => close(typed, meant) || (!isPlain(typed) && stem(typed) === stem(meant));

/** Where whole labels, and then parts that only one label has, occur. A longer label wins over one inside it. */
export function findLabels(tokens: string[], labels: string[][]): Mention[] {
  const found: Mention[] = [];
  const isFree = (start: number, end: number) => found.every((other) => end <= other.start || start >= other.end);
  const names = labels
    .flatMap((label, option) => namesOf(label).map((name) => ({ name, option })))
    .sort((a, b) => b.name.length - a.name.length);

  for (const { name, option } of names) {
    const rivals = names.filter((other) => other.option !== option && other.name.length === name.length);
    for (let start = 0; start < tokens.length; start++) {
      const end = endOfName(tokens, start, name, close);
      if (!end || !isFree(start, end) || (name.length === 1 && isGrammar(tokens, start))) continue;
      // Two labels that fit equally well name neither.
      const test = endOfName(tokens, start, name, same) ? same : close;
      if (!rivals.some((rival) => endOfName(tokens, start, rival.name, test)))
        found.push({ option, start, end, by: "label" });
    }
  }

  // Beside a whole label, another form of a word is chance, as "check" is in "check my savings".
  const loosely = found.length > 0 ? close : kin;
  tokens.forEach((token, start) => {
    if (token === BREAK || !isFree(start, start + 1) || isGrammar(tokens, start)) return;
    if (token.length > 1 && FUNCTION_WORDS.has(token)) return;
    const having = (test: Matches) =>
      labels.flatMap((label, option) => (label.some((word) => test(token, word)) ? option : []));
    const [option, rival] = having(same).length > 0 ? having(same) : having(loosely);
    if (option !== undefined && rival === undefined) found.push({ option, start, end: start + 1, by: "fragment" });
  });
  return found;
}

/** The label without its article, its initials, its short names, and two words written as one. */
function namesOf(label: string[]): string[][] {
  const name = label.length > 1 && ["the", "a", "an"].includes(label[0] ?? "") ? label.slice(1) : label;
  const initials = name.map((word) => word.charAt(0)).join("");
  const short =
    name.length > 1 && /^[a-z]+$/.test(initials) && (initials === "us" || !isPlain(initials)) ? [initials] : [];
  const joined = name.length === 2 && name.every((word) => /^[a-z]{3}/.test(word)) ? [name.join("")] : [];
  const aliases = [...new Set([...short, ...joined, ...(ALIASES.get(name.join(" ")) ?? [])])];
  return [name, ...aliases.map((alias) => alias.split(" "))].filter((words) => words.length > 0);
}

/** The end of `name` if it starts at `start`, or 0. Punctuation inside it is passed over. */
function endOfName(tokens: string[], start: number, name: string[], matches: Matches): number {
  let at = start;
  for (const word of name) {
    while (at > start && tokens[at] === BREAK) at++;
    const token = tokens[at++];
    if (token === undefined || !matches(token, word)) return 0;
  }
  return at;
}

/** Whether a word that could be a label ("A", "Go", "US") is only doing its everyday job here. */
function isGrammar(tokens: string[], at: number): boolean {
  const [before = BREAK, word = "", after = BREAK] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (word === "go") return ["with", "for", "ahead", "to", "on", "back"].includes(after);
  if (word === "us") return ["let", "tell", "show", "give", "to", "for"].includes(before);
  if (word === "first" || word === "last") return after === "one";
  return (
    FUNCTION_WORDS.has(word) && ![BREAK, "and", "or", "nor", "please", "not", "is", "one", "thank"].includes(after)
  );
}
