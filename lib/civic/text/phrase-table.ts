import { fold } from "./fold";
import { followsSubject, FUNCTION_WORDS } from "./function-words";
import type { Token } from "./tokenize";

/** The tokens from `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

export const liesInAny = (spans: Span[], at: number): boolean =>
  spans.some(({ start, end }) => start <= at && at < end);

export interface PhraseMatch<T> extends Span {
  value: T;
}

const LONGEST_PHRASE = 5;

/** The keys of the phrases that start at a token and stay within its clause, longest first. */
export function phrasesAt(tokens: Token[], start: number): { key: string; end: number }[] {
  const phrases: { key: string; end: number }[] = [];
  let lead = "";
  for (const [offset, token] of tokens.slice(start, start + LONGEST_PHRASE).entries()) {
    if (offset > 0 && (token.opensSentence || /[,;:()]/.test(token.gap))) break;
    const end = start + offset + 1;
    if (token.bare !== token.key) phrases.push({ key: lead + token.bare, end });
    phrases.push({ key: lead + token.key, end });
    lead += `${token.key} `;
  }
  return phrases.reverse();
}

/** Splits a word list that is written as comma-separated text. */
export const listOf = (text: string): string[] =>
  text
    .split(",")
    .map((entry) => entry.trim())
    .filter(Boolean);

/** The first word of a sentence has a capital or lacks one whatever it is, so there it is a name if a verb follows. */
function isWrittenAsName(token: Token, next: Token | undefined, needs: "capital" | "initialism"): boolean {
  if (needs === "initialism" || !token.opensSentence) return token[needs];
  if (token.key !== token.bare || !next) return token.capital;
  return followsSubject(next.key) || (token.capital && !FUNCTION_WORDS.has(next.key));
}

/** Finds listed phrases in a text. One that starts with "!" is also an ordinary word, so it needs its capitals. */
export class PhraseTable<T> {
  private readonly entries = new Map<string, { value: T; needs: "capital" | "initialism" | null }>();

  constructor(phrases: [string, T][]) {
    for (const [phrase, value] of phrases) {
      const marked = /\p{Ll}/u.test(phrase) ? "capital" : "initialism";
      this.entries.set(fold(phrase), { value, needs: phrase.startsWith("!") ? marked : null });
    }
  }

  /** Matches do not overlap, and the longest one wins. */
  scan(tokens: Token[]): PhraseMatch<T>[] {
    const matches: PhraseMatch<T>[] = [];
    for (const [start, token] of tokens.entries()) {
      if (start < (matches.at(-1)?.end ?? 0)) continue;
      for (const { key, end } of phrasesAt(tokens, start)) {
        const entry = this.entries.get(key);
        if (!entry || (entry.needs && !isWrittenAsName(token, tokens[end], entry.needs))) continue;
        matches.push({ start, end, value: entry.value });
        break;
      }
    }
    return matches;
  }
}
