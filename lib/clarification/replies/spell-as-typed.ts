import { fold } from "@/lib/protocol/search-terms";
import { isTypo } from "./is-typo";
import { SHORT_REPLY } from "./stage";

const WORD = /[\p{L}\p{M}]+/gu;
const HYPHENATED = /(?<!\p{L})\p{L}+(?:-\p{L}+)+/gu;
/** Inside a sentence, a shorter word that is one letter off is more often another word, as "plan" is to "plant". */
const TYPOS_FROM_LETTERS = 6;

/**
 * An option's text, with each word that the reply repeats written as the reply has it. To the encoder "MLA" and "mla",
 * or "Jupiter" and "jupitor", are different tokens, so it would not see that the person has typed the very word.
 */
export function spellAsTyped(option: string, reply: string): string {
  const words = reply.slice(0, SHORT_REPLY).match(WORD) ?? [];
  const typed = new Map(words.map((word) => [fold(word), word]));
  const long = [...typed].filter(([folded]) => folded.length >= TYPOS_FROM_LETTERS);
  const joined = option.replace(HYPHENATED, (word) => typed.get(fold(word.replaceAll("-", ""))) ?? word);
  return joined.replace(WORD, (word) => {
    const meant = fold(word);
    return typed.get(meant) ?? long.find(([folded]) => isTypo(folded, meant))?.[1] ?? word;
  });
}
