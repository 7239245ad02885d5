import type { Random } from "./random";

/** Now and then, the same text as a hastier or a tidier person would type it. No character moves, so marks still fit. */
export function retype(text: string, random: Random): string {
  const draw = random.next();
  const hasty = text.toLowerCase();
  if (draw < 0.15 && hasty.length === text.length) return hasty.replace(/(?<=\p{L})[.?!]$/u, "");
  if (draw > 0.88) return text.replace(/^[a-z]/, (letter) => letter.toUpperCase());
  return text;
}
