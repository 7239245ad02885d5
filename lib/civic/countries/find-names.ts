import { listOf, type PhraseMatch, PhraseTable } from "../text/phrase-table";
import type { Token } from "../text/tokenize";
import type { NameGroup } from "./pack";
import { PACKS } from "./packs";

export interface KnownName extends Omit<NameGroup, "names"> {
  /** As it is properly written. */
  name: string;
  country: string;
  /** The name or id of the place where it is, for `lookUpPlace`. */
  place?: string;
}

const TABLES = PACKS.map(
  ({ country, names: groups }) =>
    new PhraseTable(
      groups.flatMap(({ names, ...group }) =>
        listOf(names).flatMap((entry) => {
          const [spellings = "", place] = entry.split("@");
          const phrases = spellings.split("=");
          const known = { ...group, name: phrases[0]?.replace("!", "") ?? "", country, place };
          return phrases.map((phrase): [string, KnownName] => [phrase, known]);
        }),
      ),
    ),
);

/** The institutions, companies and schemes of every pack that a text names, in order. Two countries may share a name. */
export const findNames = (tokens: Token[]): PhraseMatch<KnownName>[] =>
  TABLES.flatMap((table) => table.scan(tokens)).sort((a, b) => a.start - b.start);
