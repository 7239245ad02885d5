import { PACKS } from "../countries/packs";
import { listOf, PhraseTable } from "../text/phrase-table";
import type { Token } from "../text/tokenize";

interface Landmark {
  country: string;
  /** The name or id of the town or state that it is in. */
  place: string;
}

const LANDMARKS = new PhraseTable(
  PACKS.flatMap(({ country, places }) =>
    Object.entries(places.landmarks).flatMap(([place, names]) =>
      listOf(names).map((name): [string, Landmark] => [name, { country, place }]),
    ),
  ),
);

/** The neighbourhoods and landmarks of every pack that a text names, in order. */
export const findLandmarks = (tokens: Token[]) => LANDMARKS.scan(tokens);
