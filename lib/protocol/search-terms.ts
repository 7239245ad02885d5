const MAX_TERM_CHARS = 40;

/** Scripts written without spaces. Hangul is here because its particles join the word. */
const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const WORD = /[\p{L}\p{N}\p{M}]+/gu;
const RUN = new RegExp(`([${UNSPACED}]+)|[^${UNSPACED}]+`, "gu");
/** Latin, Greek and Cyrillic accents, Hebrew and Arabic vowel marks, and variation selectors. */
const ACCENTS = /[\u0300-\u036F]|[\u0591-\u05BD]|[\u064B-\u065F]|[\uFE00-\uFE0F]/g;
/** Normalising sorts a run of combining marks in quadratic time, and no real text has a long one. */
export const LONG_MARK_RUN = /([\p{M}\uFF9E\uFF9F]{8})[\p{M}\uFF9E\uFF9F]+/gu;
const PLAIN: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", đ: "d", ð: "d", ł: "l", ı: "i", ς: "σ" };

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

/**
 * The distinct terms of a text or a query, in order. A run without spaces gives its overlapping pairs and its last
 * character, so that any part of it can be found by prefix.
 */
export function searchTerms(text: string): string[] {
  // Most text is plain ASCII, for which this gives the same terms several times faster.
  if (!/[^\0-\x7F]/.test(text))
    return [
      ...new Set(
        text
          .toLowerCase()
          .match(/[a-z0-9]+/g)
          ?.map((word) => word.slice(0, MAX_TERM_CHARS)),
      ),
    ];

  const terms = new Set<string>();
  for (const word of fold(text).match(WORD) ?? []) {
    for (const [run, unspaced] of word.matchAll(RUN)) {
      if (unspaced) [...run].forEach((character, index, all) => terms.add(character + (all[index + 1] ?? "")));
      else terms.add(run.length > MAX_TERM_CHARS ? [...run].slice(0, MAX_TERM_CHARS).join("") : run);
    }
  }
  return [...terms];
}
