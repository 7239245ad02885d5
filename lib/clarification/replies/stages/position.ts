import { positionOf } from "../position-words";
import { SHORT_REPLY, takesText, type Stage } from "../stage";

const NUMBERS = /^(?:option |number |#)?\d\d?(?:(?:, ?| ?[&+] ?|,? and )\d\d?){0,5}[.)]?$/i;

function positionsIn(text: string, count: number): number[] {
  const ordinal = positionOf(text, count);
  if (ordinal !== undefined) return [ordinal];
  return NUMBERS.test(text) ? (text.match(/\d+/g) ?? []).map((number) => Number(number) - 1) : [];
}

/** "The second one", "2" or "1 and 3". */
export const position: Stage = ({ text, question }) => {
  const { options } = question;
  if (options.length === 0 || text.length > SHORT_REPLY) return undefined;
  const selected = [...new Set(positionsIn(text.normalize("NFKC"), options.length))].sort((a, b) => a - b);
  if (selected.length === 0) return undefined;
  // Among "5 km" and "10 km", "2" may be a distance.
  const mayBeValue = /^\d+$/.test(text) && options.some(({ label }) => /\d/.test(label));
  const exists = selected.every((option) => options[option]);
  if (mayBeValue || (!exists && takesText(question))) return undefined;
  return exists ? { intent: "OPTION_SELECTED", selected } : { intent: "UNCLEAR" };
};
