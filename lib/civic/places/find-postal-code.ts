import type { PostalCode } from "../countries/pack";
import { PACKS } from "../countries/packs";
import type { Span } from "../text/phrase-table";
import type { Token } from "../text/tokenize";

/** The first postal code in a text, which may be the code alone. `places` are its place names, which a code may follow. */
export function findPostalCode(tokens: Token[], places: Span[]): PostalCode | undefined {
  const afterPlaces = new Set(places.map(({ end }) => end));
  for (const at of tokens.keys()) {
    for (const pack of PACKS) {
      const code = pack.postalCodeAt(tokens, at, afterPlaces.has(at));
      if (code) return code;
    }
  }
  return undefined;
}
