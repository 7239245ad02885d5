import type { EncoderOutput } from "@/lib/encoder/encoder";
import { MOST_OPTIONS } from "@/lib/encoder/passage";
import { isMostlyUnread, tellsApart } from "./echoed-part";
import { positionWords } from "./position-words";
import { spellAsTyped } from "./spell-as-typed";
import { SHORT_REPLY, type TypedReply } from "./stage";
import { wordsIn } from "./stages/exact-label";

/**
 * How sure the encoder must be: of a pick whose label is in the reply, or else that the reply picks, of which options,
 * and of whether each one is in or out. A wrong option is far worse than asking again.
 */
const SURE = { named: 0.7, picks: 0.75, which: 0.9, each: 0.7 };

/** The options whose whole labels the reply holds. */
export function namedOptions({ text, question }: TypedReply): number[] {
  const typed = ` ${wordsIn(text).join(" ")} `;
  const spell = spellAsTyped(text);
  return question.options.flatMap(({ label }, at) =>
    typed.includes(` ${wordsIn(spell(label)).join(" ")} `) ? at : [],
  );
}

/** The options whose positions the reply may name. */
function numberedOptions({ text, question }: TypedReply): number[] {
  return positionWords(text, question.options).flatMap((word, at) => (word ? at : []));
}

/** The options that the encoder picks, and how clearly they stand out from the rest. */
function standingOut(chances: number[]): { selected: number[]; chance: number } {
  const highest = Math.max(...chances);
  const selected = chances.flatMap((chance, option) => (chance === highest || chance > 0.5 ? option : []));
  const odds = chances.map((chance) => chance / Math.max(1e-6, 1 - chance));
  const weakest = Math.min(...odds.filter((_, option) => selected.includes(option)));
  const others = odds.reduce((sum, each, option) => (selected.includes(option) ? sum : sum + each), 0);
  return { selected, chance: weakest / (weakest + others + (selected.length > 1 ? 1 : 0)) };
}

/** The options that a reply picks, if the encoder is sure enough of them. */
export function pickedOptions(typed: TypedReply, { heads, options: chances }: EncoderOutput): number[] | undefined {
  const { options } = typed.question;
  if (options.length === 0 || options.length > MOST_OPTIONS || typed.text.length > SHORT_REPLY) return undefined;
  const { option = 0, own = 0 } = heads.intent;
  const { selected, chance } = standingOut(chances);
  // An answer that names a label and goes on to other things still picks it.
  const isNamed = String(selected) === String(namedOptions(typed));
  if (isNamed && selected.length === 1) return (option + own) * chance >= SURE.named ? selected : undefined;
  if (option < SURE.picks) return undefined;
  if (isNamed || (selected.length > 1 && String(selected) === String(numberedOptions(typed)))) return selected;
  if (chance < SURE.which || chances.some((each) => Math.max(each, 1 - each) < SURE.each)) return undefined;
  if (!options.some(({ description = "" }) => isMostlyUnread(description))) return selected;
  // The encoder saw only a part of each description, so without a shared word its pick is a guess.
  const texts = options.map(({ label, description = "" }) => `${label} ${description}`);
  return selected.length === 1 && tellsApart(texts, typed.text) ? selected : undefined;
}
