const MAX_TERM_CHARS = 40;

/** Scripts written without spaces. Hangul is here because its particles join the word. */
const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
export const WORD = /[\p{L}\p{N}\p{M}]+/gu;
const RUN = new RegExp(`([${UNSPACED}]+)|[^${UNSPACED}]+`, "gu");
/** Latin, Greek and Cyrillic accents, Hebrew and Arabic vowel marks, and variation selectors. */
const ACCENTS = /[\u0300-\u036F]|[\u0591-\u05BD]|[\u064B-\u065F]|[\uFE00-\uFE0F]/g;
/** Normalising sorts a run of combining marks in quadratic time, and no real text has a long one. */
export const LONG_MARK_RUN = /([\p{M}\uFF9E\uFF9F]{8})[\p{M}\uFF9E\uFF9F]+/gu;
const PLAIN: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", đ: "d", ð: "d", ł: "l", ı: "i", ς: "σ" };

/** The signs that end "C++" and "C#". A term holds only letters, so these two look-alikes stand in for them. */
const SIGNS = /(?<=[a-z])(?:\+\+|[+#](?![a-z0-9]))/g;
const [PLUS, SHARP] = ["\u1429", "\u2D4C"];

/** Text without letter case, accents or width variants. */
export function fold(text: string): string {
  return text
    .replace(LONG_MARK_RUN, "$1")
    .normalize("NFKD")
    .toLowerCase()
    .replace(ACCENTS, "")
    .replace(/[ßæœøđðłıς]/g, (letter) => PLAIN[letter] ?? letter)
    .normalize("NFC");
}

const withSigns = (text: string) =>
  text.replace(SIGNS, (signs) => `${signs === "#" ? SHARP : PLUS.repeat(signs.length)} `);

/** Where a word that starts with `term` is. Folding can move the places a little. */
export function* placesOf(term: string, text: string): Generator<number> {
  const wordStart = new RegExp(`^[${UNSPACED}]`, "u").test(term) ? "" : `(?<=^|[^\\p{L}\\p{N}]|[${UNSPACED}])`;
  const written = term.replaceAll(PLUS, "\\+").replaceAll(SHARP, "#");
  for (const { index } of fold(text).matchAll(new RegExp(wordStart + written, "gu"))) yield index;
}

/**
 * The distinct terms of a text or a query, in order. A run without spaces gives its overlapping pairs and its last
 * character, so that any part of it can be found by prefix.
 */
export function searchTerms(text: string): string[] {
  const terms = new Set<string>();
  // Most text has only ASCII letters, for which this gives the same terms several times faster.
  if (!/[^\0-\x7F\u2010-\u2015\u2018-\u2023]/.test(text)) {
    for (const word of withSigns(text.toLowerCase()).match(/[a-z0-9\u1429\u2D4C]+/g) ?? [])
      terms.add(word.slice(0, MAX_TERM_CHARS));
    return [...terms];
  }

  for (const word of withSigns(fold(text)).match(WORD) ?? []) {
    if (word.length <= MAX_TERM_CHARS && !/[^\0-\u052F]/.test(word)) {
      terms.add(word);
      continue;
    }
    for (const [run, unspaced] of word.matchAll(RUN)) {
      if (unspaced) [...run].forEach((character, index, all) => terms.add(character + (all[index + 1] ?? "")));
      else terms.add(run.length > MAX_TERM_CHARS ? [...run].slice(0, MAX_TERM_CHARS).join("") : run);
    }
  }
  return [...terms];
}
