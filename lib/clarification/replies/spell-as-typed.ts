import { fold } from "@/lib/protocol/search-terms";
import { isTypo } from "./is-typo";
import { SHORT_REPLY } from "./stage";

const WORD = /[\p{L}\p{M}]+/gu;
const HYPHENATED = /(?<!\p{L})\p{L}+(?:-\p{L}+)+/gu;
/** Inside a sentence, a shorter word that is one letter off is more often another word, as "plan" is to "plant". */
const TYPOS_FROM_LETTERS = 6;

/**
 * Gives a function that rewrites an option's text, with each word that the reply repeats spelt as the reply has it. To the
 * encoder "MLA" and "mla", or "Jupiter" and "jupitor", are different tokens, so it would not see that they are one word.
 */
export function spellAsTyped(reply: string): (option: string) => string {
  const words = reply.slice(0, SHORT_REPLY).match(WORD) ?? [];
  const typed = new Map(words.map((word) => [fold(word), word]));
  const long = [...typed].filter(([folded]) => folded.length >= TYPOS_FROM_LETTERS);
  const joined = (word: string) => typed.get(fold(word.replaceAll("-", ""))) ?? word;
  function respelt(word: string): string {
    const meant = fold(word);
    return typed.get(meant) ?? long.find(([folded]) => isTypo(folded, meant))?.[1] ?? word;
  }
  return (option) => option.replace(HYPHENATED, joined).replace(WORD, respelt);
}
