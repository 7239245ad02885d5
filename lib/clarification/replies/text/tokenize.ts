import { SPELLINGS } from "../words/spellings";

/** The token that stands for any punctuation between two clauses. */
export const BREAK = ",";

// A word keeps the signs of C++ and C#, and a number its decimals.
const TOKEN = /\d+(?:\.\d+)+|[\p{L}\p{N}]+(?:\+\+?(?![\p{L}\p{N}])|#)?|[,.;:!?\n—–…]|\s-\s|&|👍|👌|✅|👎|❌/gu;
const MOST_GROWTH = 500;
const PUNCTUATION = /^(?:[,.;:!?\n—–…]|\s-\s)$/;

/** Lower-case words without accents, with contractions and chat spellings written out, and a BREAK between clauses. */
export function tokenize(text: string): string[] {
  const plain = text
    .replace(/['’‘`´ʼ]/g, "'")
    .normalize("NFKD")
    // One sign can unfold into eighteen letters.
    .slice(0, text.length + MOST_GROWTH)
    .toLowerCase()
    .replace(/\p{M}|\p{Cf}/gu, "")
    .replace(/\b(i|we)'(ll|d)\b/g, (_, who: string, verb: string) => `${who} ${verb === "d" ? "would" : "will"}`)
    .replace(/\bit'(d|ll)\b/g, "it would")
    .replace(/\b[a-z](?:\.[a-z]\b){1,5}/g, (initials) => initials.replaceAll(".", ""))
    .replace(/\b(\d)[-–](\d)\b/g, "$1 to $2")
    .replace(/(\d)([ap]m)\b/g, "$1 $2")
    .replaceAll("'", "");
  return (plain.match(TOKEN) ?? []).flatMap((token) => (PUNCTUATION.test(token) ? BREAK : spellOut(token)));
}

export const withoutBreaks = (tokens: string[]): string[] => tokens.filter((token) => token !== BREAK);

export const wordsOf = (text: string): string[] => withoutBreaks(tokenize(text));

function spellOut(word: string): string[] {
  // "Nooo" and "yesss" are drawn out for effect.
  const short = word.length > 3 && !/^(.)\1+$/.test(word) ? word.replace(/([a-z])\1{2,}/g, "$1") : word;
  return (SPELLINGS.get(short) ?? short).split(" ");
}
