import { sql, type RawBuilder } from "kysely";
import { searchTerms } from "@/lib/protocol/search-terms";
import type { Sql } from "../database";

/** A conversation's number, and a message's position in it. Position 0 is the title. */
export interface Entry {
  number: number;
  position: number;
}

export const TITLE_POSITION = 0;

/** PostgreSQL holds 1 MB of terms in a row. */
const MAX_INDEXED_CHARS = 120_000;
/** FTS5 has only a rowid, so that holds both parts of an entry's key. */
const SPAN = 2 ** 24;
const rowid = ({ number, position }: Entry) => BigInt(number * SPAN + position);

/** The only SQL that differs between the databases. Terms hold only letters, digits and marks, so quoting is safe. */
const DIALECTS = {
  sqlite: {
    put: (entry: Entry, terms: string) =>
      sql`insert or replace into search_entries (rowid, terms) values (${rowid(entry)}, ${terms})`,
    remove: (number: number) =>
      sql`delete from search_entries
          where rowid >= ${rowid({ number, position: 0 })} and rowid < ${rowid({ number, position: SPAN })}`,
    matches: (terms: string[]) =>
      sql<Entry>`(select rowid / ${sql.lit(SPAN)} as number, rowid % ${sql.lit(SPAN)} as position from search_entries
                  where search_entries match ${terms.map((term) => `"${term}"*`).join(" AND ")})`,
  },
  postgres: {
    put: ({ number, position }: Entry, terms: string) =>
      sql`insert into search_entries (number, position, terms)
          values (${number}, ${position}, array_to_tsvector(string_to_array(${terms}, ' ')))
          on conflict (number, position) do update set terms = excluded.terms`,
    remove: (number: number) => sql`delete from search_entries where number = ${number}`,
    matches: (terms: string[]) =>
      sql<Entry>`(select number, position from search_entries
                  where terms @@ ${terms.map((term) => `'${term}':*`).join(" & ")}::tsquery)`,
  },
};

export function searchIndex({ db, dialect }: Sql) {
  const statements = DIALECTS[dialect];
  return {
    async put(entry: Entry, text: string): Promise<void> {
      await statements.put(entry, searchTerms(text.slice(0, MAX_INDEXED_CHARS)).join(" ")).execute(db);
    },
    async removeConversation(number: number): Promise<void> {
      await statements.remove(number).execute(db);
    },
    /** A subquery for the entries that have a word starting with each of `terms`. */
    matches: (terms: string[]): RawBuilder<Entry> => statements.matches(terms),
  };
}
