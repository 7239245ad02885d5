import { CompiledQuery, sql } from "kysely";
import { searchTerms } from "@/lib/protocol/search-terms";
import type { Sql } from "../database";
import { forFts5 } from "./for-fts5";

/** A conversation's number, and a message's position in it. Position 0 is the title. */
interface Entry {
  number: number;
  position: number;
}

export type Indexed = Entry & { text: string };

export const TITLE_POSITION = 0;

/** PostgreSQL holds 1 MB of terms in a row. */
const MAX_INDEXED_CHARS = 120_000;
const indexedPart = ({ text }: Indexed) => text.slice(0, MAX_INDEXED_CHARS);
/** FTS5 has only a rowid, so that holds both parts of an entry's key. */
const SPAN = 2 ** 24;
const rowid = ({ number, position }: Entry) => BigInt(number * SPAN + position);

/**
 * FTS5 writes a segment for each `hashsize` bytes of terms. It merges segments of one size bit by bit once there are
 * `automerge` of them, and all at once at `crisismerge`. Its defaults would rewrite a large import's terms several times.
 */
const FTS5_SETTINGS = [
  { name: "hashsize", usually: 2 ** 20, inBulk: 2 ** 23 },
  { name: "automerge", usually: 4, inBulk: 16 },
  // This stays raised, or the next message could wait while an import's segments are merged.
  { name: "crisismerge", usually: 64, inBulk: 64 },
];

/** The only SQL that differs between the databases. Terms hold only letters, digits and marks, so quoting is safe. */
const DIALECTS = {
  sqlite: {
    put(db: Sql["db"], entries: Indexed[]) {
      // Empty rows bring the count to a power of two, so that a few prepared statements serve any number of entries.
      const count = 2 ** Math.ceil(Math.log2(entries.length));
      const values = Array<bigint | string | null>(2 * count).fill(null);
      for (const [at, entry] of entries.entries()) values.splice(2 * at, 2, rowid(entry), forFts5(indexedPart(entry)));
      const rows = `values (?, ?)${", (?, ?)".repeat(count - 1)}`;
      const text = `insert or replace into search_entries (rowid, terms) select * from (${rows}) where column1 is not null`;
      return db.executeQuery(CompiledQuery.raw(text, values));
    },
    remove: (number: number) =>
      sql`delete from search_entries
          where rowid >= ${rowid({ number, position: 0 })} and rowid < ${rowid({ number, position: SPAN })}`,
    matches: (terms: string[]) =>
      sql<{ keys: string | null }>`select group_concat(rowid) as keys from search_entries
          where search_entries match ${terms.map((term) => `"${term}"*`).join(" AND ")}`,
  },
  postgres: {
    put(db: Sql["db"], entries: Indexed[]) {
      const rows = entries.map((entry) => {
        const terms = searchTerms(indexedPart(entry)).join(" ");
        return sql`(${entry.number}, ${entry.position}, array_to_tsvector(string_to_array(${terms}, ' ')))`;
      });
      return sql`insert into search_entries (number, position, terms) values ${sql.join(rows)}
          on conflict (number, position) do update set terms = excluded.terms`.execute(db);
    },
    remove: (number: number) => sql`delete from search_entries where number = ${number}`,
    matches: (terms: string[]) =>
      sql<{ keys: string | null }>`select string_agg((number::bigint * ${sql.lit(SPAN)} + position)::text, ',') as keys
          from search_entries where terms @@ ${terms.map((term) => `'${term}':*`).join(" & ")}::tsquery`,
  },
};

export interface Matches {
  numbers: number[];
  /** The position of a conversation's newest matching entry, or -1 if it has none. */
  positionIn(number: number): number;
}

/** A common word matches every conversation, so the keys come as one text, and go in an array and not a map. */
function toMatches(keys: number[]): Matches {
  const highest = keys.reduce((most, key) => Math.max(most, key), 0);
  const positions = new Int32Array(Math.floor(highest / SPAN) + 1).fill(-1);
  const positionIn = (number: number) => positions[number] ?? -1;
  const numbers: number[] = [];
  for (const key of keys) {
    const number = Math.floor(key / SPAN);
    if (positionIn(number) < 0) numbers.push(number);
    positions[number] = Math.max(positionIn(number), key - number * SPAN);
  }
  return { numbers, positionIn };
}

export function searchIndex({ db, dialect }: Pick<Sql, "db" | "dialect">) {
  const statements = DIALECTS[dialect];

  /** FTS5 writes a new segment for each statement, so many entries in one cost far less than one in each. */
  async function putAll(entries: Indexed[]): Promise<void> {
    if (entries.length > 0) await statements.put(db, entries);
  }

  const configure = (setting: string, value: number) =>
    sql`insert into search_entries (search_entries, rank) values (${setting}, ${sql.lit(value)})`.execute(db);

  return {
    putAll,
    /** For one of many large batches, inside a transaction. */
    async putInBulk(entries: Indexed[]): Promise<void> {
      const settings = dialect === "sqlite" ? FTS5_SETTINGS : [];
      for (const { name, inBulk } of settings) await configure(name, inBulk);
      await putAll(entries);
      for (const { name, usually } of settings) await configure(name, usually);
    },
    put: ({ number, position }: Entry, text: string) => putAll([{ number, position, text }]),
    async removeConversation(number: number): Promise<void> {
      await statements.remove(number).execute(db);
    },
    /** The conversations with an entry that has a word starting with each of `terms`. */
    async matches(terms: string[]): Promise<Matches> {
      const { rows } = await statements.matches(terms).execute(db);
      return toMatches(JSON.parse(`[${rows[0]?.keys ?? ""}]`) as number[]);
    },
  };
}
