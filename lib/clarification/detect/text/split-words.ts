import { FUNCTION_WORDS } from "../words/grammar";
import { CLITICS, SHORT_FORMS } from "../words/word-forms";

export interface RawWord {
  /** In lower case, with contractions spelled out. */
  text: string;
  /** As it was typed. */
  typed: string;
  /** What stands between it and the word before. */
  after: "start" | "sentence" | "comma" | "space";
}

const TOKEN = /\d+(?:[.,:]\d+)*\p{L}*|[\p{L}\p{M}][\p{L}\p{M}\d]*(?:'\p{L}+|\+\+|#)?|[$€£¥₹%°]|[.!?\n,;:]/gu;
const DOTTED = /\b[uU]\.([sSkK])\b\.?/g;

function spellOut(word: string): string[] {
  const known = SHORT_FORMS.get(word);
  if (known) return known.split(" ");
  const [stem = word, clitic = ""] = word.split("'");
  const full = CLITICS.get(clitic);
  if (!full) return [word.replace("'", "")];
  if (clitic === "t") return [stem.replace(/n$/, ""), full];
  return clitic === "s" && !FUNCTION_WORDS.has(stem) ? [stem] : [stem, full];
}

export function splitWords(text: string): RawWord[] {
  const words: RawWord[] = [];
  let after: RawWord["after"] = "start";
  const tidy = text.replace(/[’‘´]/g, "'").replace(DOTTED, (_, letter: string) => `U${letter.toUpperCase()}`);
  for (const [typed] of tidy.matchAll(TOKEN)) {
    if (",;:.!?\n".includes(typed)) {
      if (after === "space" || after === "comma") after = ",;:".includes(typed) ? "comma" : "sentence";
      continue;
    }
    for (const [index, part] of spellOut(typed.toLowerCase()).entries()) {
      words.push({ text: part, typed: index ? part : typed, after });
      after = "space";
    }
  }
  return words;
}
