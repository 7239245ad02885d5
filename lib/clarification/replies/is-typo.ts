import { distance } from "fastest-levenshtein";

const KEY_ROWS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const LONG_WORD = 10;

const areNeighbours = (a: string, b: string) => KEY_ROWS.some((row) => row.includes(a + b) || row.includes(b + a));
const soundAlike = (a: string, b: string) => /^(?:[aeiouy]{2}|[csz]{2}|[ck]{2})$/.test(a + b);

/** Whether `typed` is a slip for `meant`. Not any edit counts: Iceland is no slip for Ireland. */
export function isTypo(typed: string, meant: string): boolean {
  if (meant.length < 4 || typed.length < 4 || typed[0] !== meant[0] || /\d/.test(typed + meant)) return false;
  if (Math.abs(typed.length - meant.length) > 2) return false;
  if (meant.length >= LONG_WORD) return distance(typed, meant) <= 2;
  if (typed.length !== meant.length) return distance(typed, meant) === 1;

  const at = typed.split("").findIndex((letter, i) => letter !== meant[i]);
  if (at < 0) return false;
  const [wrong, right] = [typed.charAt(at), meant.charAt(at)];
  if (typed === meant.slice(0, at) + meant.charAt(at + 1) + right + meant.slice(at + 2)) return true;
  const differsOnce = typed.slice(at + 1) === meant.slice(at + 1);
  return differsOnce && meant.length >= 6 && (areNeighbours(wrong, right) || soundAlike(wrong, right));
}
