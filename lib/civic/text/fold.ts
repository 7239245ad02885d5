import { LONG_MARK_RUN } from "@/lib/protocol/search-terms";

/** An initialism with dots, or a word with any inner apostrophes and ampersands. */
export const WORD = /(?:\p{L}\.){2,}|[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:['’‘ʻ&][\p{L}\p{N}]+)*/gu;

/** Letters that Unicode does not split into a base and an accent. */
const PLAIN_LETTERS: Record<string, string> = { ß: "ss", ø: "o", ł: "l", đ: "d", ı: "i", æ: "ae", œ: "oe", ð: "d" };

/** Text as it is compared: lower-case words with no accents or punctuation, one space apart. */
export function fold(text: string): string {
  if (/^[A-Za-z]+$/.test(text)) return text.toLowerCase();
  return (text.match(WORD) ?? [])
    .join(" ")
    .toLowerCase()
    .replace(LONG_MARK_RUN, "$1")
    .normalize("NFD")
    .replace(/[\u0300-\u036f'’‘ʻ.]/g, "")
    .replace(/[ßøłđıæœð]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}
