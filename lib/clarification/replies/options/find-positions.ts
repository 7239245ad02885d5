import { BREAK } from "../text/tokenize";
import { CARDINALS, FIRST_WORDS, LAST_WORDS, ORDINALS, POSITION_MARKERS } from "../words/positions";
import type { Mention } from "./mention";

const NOWHERE = -1;

/** Where a reply counts its way to an option: "the second", "2", "option b", "the last but one". */
export function findPositions(tokens: string[], labels: string[][]): Mention[] {
  const found: Mention[] = [];
  for (let start = 0; start < tokens.length; start++) {
    const match = countedFromEnd(tokens, start, labels.length) ?? single(tokens, start, labels);
    if (!match) continue;
    found.push({ option: match.option, start, end: start + match.length, by: "position" });
    start += match.length - 1;
  }
  return found;
}

function ordinal(word: string): number | undefined {
  if (/^\d{1,2}(?:st|nd|rd|th)$/.test(word)) return Number.parseInt(word) - 1;
  return ORDINALS.includes(word) ? ORDINALS.indexOf(word) : undefined;
}

function countedFromEnd(tokens: string[], start: number, count: number) {
  const [word = "", ...rest] = tokens.slice(start, start + 4);
  const tail = /^(?:(?:to|from) )?(?:the )?(?:last|end|bottom)\b/.exec(rest.join(" "))?.[0];
  const back = word === "next" ? 1 : ordinal(word);
  if (tail && back !== undefined) return { option: count - 1 - back, length: 1 + tail.split(" ").length };
  if (word === "penultimate") return { option: count - 2, length: 1 };
  if (word === "last" && rest[0] === "but" && rest[1] === "one") return { option: count - 2, length: 3 };
  return undefined;
}

function single(tokens: string[], at: number, labels: string[][]) {
  const option =
    byWord(tokens[at] ?? "", labels.length) ?? byNumber(tokens, at, labels) ?? byLetter(tokens, at, labels);
  return option === undefined ? undefined : { option, length: 1 };
}

function byWord(word: string, count: number): number | undefined {
  if (FIRST_WORDS.has(word)) return 0;
  if (LAST_WORDS.has(word)) return count - 1;
  if (word === "middle") return count % 2 === 1 ? (count - 1) / 2 : NOWHERE;
  return ordinal(word);
}

function byNumber(tokens: string[], at: number, labels: string[][]): number | undefined {
  const [before = BREAK, word = "", after = BREAK] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  const number = /^\d{1,2}$/.test(word) ? Number(word) : CARDINALS.indexOf(word) + 1 || undefined;
  if (number === undefined) return undefined;
  if (POSITION_MARKERS.has(before)) return number - 1;
  if (word === "one" && !(before === BREAK && [BREAK, "and", "please"].includes(after))) return undefined;
  // "The first two" and "those two" are amounts. So is a bare number, when the labels are numbers.
  const isAmount = ["first", "last", "top", "those", "these", "the", "all"].includes(before) && !/\d/.test(word);
  return isAmount || labels.some((label) => label.some((part) => /^\d/.test(part))) ? NOWHERE : number - 1;
}

/** A bare "C" or "R" is more likely a language than a position, so only A and B stand alone. */
function byLetter(tokens: string[], at: number, labels: string[][]): number | undefined {
  const word = tokens[at] ?? "";
  if (!/^[a-z]$/.test(word)) return undefined;
  const isAlone = tokens.every((token, i) => i === at || token === BREAK || token === "please");
  if (labels.every((label) => /^[a-z]$/.test(label.at(-1) ?? ""))) return isAlone ? NOWHERE : undefined;
  return (isAlone && word <= "b") || (word <= "h" && POSITION_MARKERS.has(tokens[at - 1] ?? ""))
    ? word.charCodeAt(0) - "a".charCodeAt(0)
    : undefined;
}
