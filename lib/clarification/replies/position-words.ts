import { WORD } from "@/lib/protocol/search-terms";
import { phraseKind } from "../locales/phrases";
import { SHORT_REPLY } from "./stage";

const ORDINALS = ["first", "second", "third", "fourth", "fifth"] as const;
/** Chinese and Japanese leave no spaces, and write a position in two or three characters. */
const UNSPACED = /(?=([\d\p{sc=Han}][\d\p{sc=Han}つ])(\p{sc=Han})?)/gu;

/** The option that the whole of `text` names by its position, on a card of `count`. It may lie past the last. */
export function positionOf(text: string, count: number): number | undefined {
  const kind = phraseKind([...ORDINALS, "last"], text);
  return kind && (kind === "last" ? count - 1 : ORDINALS.indexOf(kind));
}

/** For each option, a word of the reply that could name its position. Whether it does is for the encoder to say. */
export function positionWords(reply: string, options: { label: string }[]): (string | undefined)[] {
  const text = reply.slice(0, SHORT_REPLY);
  const unspaced = [...text.matchAll(UNSPACED)].flatMap(([, two = "", third = ""]) => [two + third, two]);
  // Among "5 km" and "10 km", "2" is a distance.
  const takesDigits = !options.some(({ label }) => /\d/.test(label));
  const words = [...(text.match(WORD) ?? []), ...unspaced];
  const places = words.map((word) =>
    takesDigits && /^\d$/.test(word) ? Number(word) - 1 : positionOf(word, options.length),
  );
  return options.map((_, option) => words[places.indexOf(option)]);
}
