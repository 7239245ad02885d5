import { distance } from "fastest-levenshtein";
import type { Area } from "./area";
import type { Gazetteer } from "./gazetteer";

const SHORTEST = 4;
const LONGEST = 40;
/** From this length a name may have two slips. */
const LONG_NAME = 9;

function swapsOf(key: string): string[] {
  return Array.from({ length: key.length - 1 }, (_, at) =>
    [key.slice(0, at), key.charAt(at + 1), key.charAt(at), key.slice(at + 2)].join(""),
  );
}

/** Places whose name is a slip or two of the keyboard away. Swapping two neighbours is one slip. */
export function nearSpellings(gazetteer: Gazetteer, key: string): { area: Area; slips: number }[] {
  if (key.length < SHORTEST || key.length > LONGEST) return [];
  const allowed = key.length >= LONG_NAME ? 2 : 1;
  const found = swapsOf(key).flatMap((swap) => gazetteer.names.get(swap).map((area) => ({ area, slips: 1 })));
  for (const name of gazetteer.names.keysLike(key)) {
    if (Math.abs(name.length - key.length) > allowed) continue;
    const slips = distance(key, name);
    if (slips <= allowed) found.push(...gazetteer.names.get(name).map((area) => ({ area, slips })));
  }
  return found;
}
