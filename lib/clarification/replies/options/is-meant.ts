import { BREAK, wordsOf } from "../text/tokenize";
import { carriesMeaning, type Turn } from "../turn";
import type { Mention } from "./mention";

/** Among other words, a mention may be chance: "New Jersey" is not New York, nor "my first car" the first option. */
export function isMeant(mention: Mention, turn: Turn): boolean {
  const { by, start, end } = mention;
  const { question, tokens, foreign, form, isInQuestion } = turn;
  const [before = BREAK, word = "", after = BREAK] = [tokens[start - 1], tokens[start], tokens[end]];
  if (question.type === "location_picker")
    return by === "fragment" ? isPartOfPlace(mention, turn) : foreign.length === 0;

  if (by === "fragment") {
    const isDayOfMonth = /^\d+(?:st|nd|rd|th)$/.test(word);
    if (foreign.length > 0) return isDayOfMonth && foreign.length === 1;
    // An everyday word, such as "open" or "best", yields to any more telling one.
    return (
      carriesMeaning(word) || word.length === 1 || !tokens.some((other) => carriesMeaning(other) && isInQuestion(other))
    );
  }
  if (foreign.length === 0) return true;

  const standsApart = !clauseAround(mention, tokens).some((other) => foreign.includes(other));
  if (by === "position")
    return standsApart && (["one", "option"].includes(after) || ["the", "option", "number"].includes(before));
  if (end - start === 1 && !carriesMeaning(word)) return standsApart;
  // One word before a one-word label makes another name: New Mexico, Objective C.
  return !(form === "other" && start === 1 && end === 2 && foreign.includes(before));
}

/** "Maine" picks "Portland, Maine", but "York" is another place than New York. */
function isPartOfPlace({ option }: Mention, { question, tokens }: Turn): boolean {
  const name = tokens.filter(carriesMeaning).join(" ");
  return (question.options[option]?.label ?? "").split(",").some((part) => wordsOf(part).join(" ") === name);
}

function clauseAround({ start, end }: Mention, tokens: string[]): string[] {
  const stop = tokens.findIndex((token, at) => at >= end && [BREAK, "because", "since"].includes(token));
  return tokens.slice(tokens.lastIndexOf(BREAK, start) + 1, stop < 0 ? undefined : stop);
}
