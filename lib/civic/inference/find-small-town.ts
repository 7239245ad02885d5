import type { Atlas } from "../places/atlas";
import type { Mention } from "../places/find-mentions";
import { GIVEN_NAMES, NOT_A_TOWN_BEFORE, TITLES } from "../places/mention-words";
import { liesInAny, phrasesAt, type Span } from "../text/phrase-table";
import type { Token } from "../text/tokenize";
import { wordSet } from "../text/word-set";
import type { KindOf } from "./word-kinds";

const AMENITIES = wordSet(`
  station railway library pool swimming baths lido leisure bypass relief market pier harbour bridge tunnel airport steel
  steelworks hospital maternity ambulance police fire post bus town seafront beach a cottage community youth tip
`);

/** In a title, capitals say nothing of where a name ends. "Reopen Cullompton Railway Station" names a town all the same. */
export function findSmallTown(atlas: Atlas, kindOf: KindOf, tokens: Token[], taken: Span[]): Mention[] {
  for (const [start, token] of tokens.entries()) {
    const before = tokens[start - 1]?.key ?? "";
    if (!/^\p{Lu}/u.test(token.raw) || TITLES.has(before) || GIVEN_NAMES.has(before)) continue;
    if (liesInAny(taken, start)) continue;
    for (const { key, end } of phrasesAt(tokens, start)) {
      const after = tokens[end]?.key ?? "";
      if (!AMENITIES.has(after) || NOT_A_TOWN_BEFORE.has(after) || GIVEN_NAMES.has(key)) continue;
      const areas = kindOf(key) || atlas.ordinaryWords.has(key) ? [] : atlas.gazetteer.names.get(key);
      // American amenities are as often named after a person.
      if (areas.some(({ country }) => country === "GB")) return [{ start, end, areas }];
    }
  }
  return [];
}
