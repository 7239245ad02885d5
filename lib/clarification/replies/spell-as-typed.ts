import { fold } from "@/lib/protocol/search-terms";
import { SHORT_REPLY } from "./stage";

const WORD = /[\p{L}\p{M}]+/gu;

/**
 * An option's text, with each word that the reply repeats written as the reply has it. To the encoder "MLA" and "mla",
 * or "Avión" and "avion", are different tokens, so it would not see that the person has typed the very word.
 */
export function spellAsTyped(option: string, reply: string): string {
  const typed = new Map(
    reply
      .slice(0, SHORT_REPLY)
      .match(WORD)
      ?.map((word) => [fold(word), word]),
  );
  return option.replace(WORD, (word) => typed.get(fold(word)) ?? word);
}
