import { fold, WORD } from "./fold";

export interface Token {
  raw: string;
  /** Where it starts in the text. */
  index: number;
  key: string;
  /** The key without a possessive 's. */
  bare: string;
  /** What stands between the previous word and this one. */
  gap: string;
  opensSentence: boolean;
  /** It starts with a capital, in a text whose writer does not capitalise everything. */
  capital: boolean;
  /** It is all capitals, in a text that is not. */
  initialism: boolean;
}

const ABBREVIATIONS = new Set(["st", "mt", "ft", "mr", "mrs", "ms", "dr", "gov", "sen", "rep"]);

const share = (words: string[], test: RegExp) => words.filter((word) => test.test(word)).length / (words.length || 1);

export function tokenize(text: string): Token[] {
  const matches = [...text.matchAll(WORD)];
  const longWords = matches.map(([raw]) => raw).filter((raw) => raw.length > 3);
  const shouting = longWords.length > 1 && share(longWords, /^[^\p{Ll}]+$/u) > 0.6;
  const titleCase = longWords.length > 4 && share(longWords, /^\p{Lu}/u) > 0.85;

  const tokens: Token[] = [];
  let end = 0;
  for (const { 0: raw, index } of matches) {
    const gap = text.slice(end, index);
    const previous = tokens.at(-1);
    const stem = raw.replace(/['’]s$/i, "");
    tokens.push({
      raw,
      index,
      key: fold(raw),
      bare: fold(stem),
      gap,
      opensSentence: !previous || (/[.!?\n]/.test(gap) && !ABBREVIATIONS.has(previous.key)),
      capital: !shouting && !titleCase && /^\p{Lu}/u.test(raw),
      initialism: !shouting && stem.length > 1 && /^\p{Lu}[\p{Lu}\d.&]+s?$/u.test(stem),
    });
    end = index + raw.length;
  }
  return tokens;
}
