import { createHash } from "node:crypto";
import { sql, type Kysely } from "kysely";
import { AppError } from "@/lib/protocol/app-error";
import { textOf } from "@/lib/protocol/read-parts";
import type { Sql } from "./database";
import { storedParts } from "./rows";
import { searchIndex, TITLE_POSITION } from "./search/search-index";

type Row = Record<string, unknown>;
type AnyTables = Kysely<Record<string, Row>>;

/** Each database keeps these in its own way. */
const NOT_COPIED = /^(kysely_|sqlite_|search_entries|instances$)/;
/** The tables that others refer to go first. */
const PARENTS = ["auth_users", "workspaces", "conversations"];
const rowsAtOnce = (table: string) => (table === "attachments" ? 1 : 200);

const untyped = ({ db }: Sql) => db as unknown as AnyTables;

/** A value in a form that both databases agree on. */
function comparable(value: unknown): unknown {
  if (value instanceof Uint8Array) return createHash("sha256").update(value).digest("hex");
  return typeof value === "boolean" ? Number(value) : value;
}

/** A sum of the rows' hashes, so that their order does not matter. */
async function digest(pages: AsyncIterable<Row[]>): Promise<{ count: number; sum: bigint }> {
  let [count, sum] = [0, 0n];
  for await (const page of pages) {
    for (const row of page) {
      const fields = Object.keys(row)
        .sort()
        .map((name) => [name, comparable(row[name])]);
      sum += BigInt(`0x${createHash("sha256").update(JSON.stringify(fields)).digest("hex")}`);
      count++;
    }
  }
  return { count, sum };
}

/** In pages by primary key, since a table of files may not fit in memory. */
async function* sqlitePages(source: Sql, table: string): AsyncGenerator<Row[]> {
  const { rows } = await sql<{
    name: string;
  }>`select name from pragma_table_info(${table}) where pk > 0 order by pk`.execute(source.db);
  const key = rows.length > 0 ? rows.map(({ name }) => name) : ["rowid"];
  const keyed = sql.join(key.map((name) => sql.ref(name)));
  for (let after: unknown[] | undefined; ;) {
    const page = await sql<
      Row & { page_key: string }
    >`select *, json_array(${keyed}) as page_key from ${sql.table(table)}
      ${after ? sql`where (${keyed}) > (${sql.join(after)})` : sql``} order by ${keyed} limit ${sql.lit(rowsAtOnce(table))}`.execute(
      source.db,
    );
    const last = page.rows.at(-1);
    if (!last) return;
    after = JSON.parse(last.page_key) as unknown[];
    yield page.rows.map(({ page_key: _, ...row }) => row);
  }
}

async function* postgresPages({ db }: Sql, table: string): AsyncGenerator<Row[]> {
  await sql`declare copied cursor for select * from ${sql.table(table)}`.execute(db);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(rowsAtOnce(table))} from copied`.execute(db);
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close copied`.execute(db);
}

async function copyTable(source: Sql, target: Sql, table: string): Promise<number> {
  for await (const page of sqlitePages(source, table)) await untyped(target).insertInto(table).values(page).execute();
  const [before, after] = [await digest(sqlitePages(source, table)), await digest(postgresPages(target, table))];
  if (before.sum !== after.sum)
    throw new AppError("internal", `The copy of ${table} differs from the original, so nothing was kept.`);
  return after.count;
}

/** Numbers that PostgreSQL hands out must start after the ones that were copied. */
async function restartSequences({ db }: Sql): Promise<void> {
  const { rows } = await sql<{ table_name: string; column_name: string }>`select table_name, column_name
    from information_schema.columns where is_identity = 'YES' and table_schema = current_schema()`.execute(db);
  for (const { table_name: table, column_name: column } of rows) {
    await sql`select setval(pg_get_serial_sequence(${table}, ${column}), max(${sql.ref(column)})) from ${sql.table(table)}`.execute(
      db,
    );
  }
}

async function rebuildSearch(source: Sql, target: Sql): Promise<void> {
  const index = searchIndex(target);
  for (const { id, number, title } of await source.db
    .selectFrom("conversations")
    .select(["id", "number", "title"])
    .execute()) {
    await index.put({ number, position: TITLE_POSITION }, title);
    const messages = await source.db
      .selectFrom("messages")
      .select(["position", "parts"])
      .where("conversation_id", "=", id)
      .execute();
    for (const row of messages) await index.put({ number, position: row.position }, textOf(storedParts(row)));
  }
}

/** Copies a SQLite store that nothing is writing to into an empty PostgreSQL one, and compares every row. All or nothing. */
export async function copyStore(source: Sql, postgres: Sql): Promise<Record<string, number>> {
  const names = (await source.db.introspection.getTables())
    .map(({ name }) => name)
    .filter((name) => !NOT_COPIED.test(name));
  const tables = [...new Set([...PARENTS, ...names])];

  return postgres.transaction(async (target) => {
    for (const table of tables) {
      if (
        await untyped(target)
          .selectFrom(table)
          .select(sql`1`.as("one"))
          .limit(1)
          .executeTakeFirst()
      ) {
        throw new AppError(
          "conflict",
          `The PostgreSQL database already has data, in ${table}. Copy into an empty one.`,
        );
      }
    }
    const counts: Record<string, number> = {};
    for (const table of tables) counts[table] = await copyTable(source, target, table);
    await restartSequences(target);
    await rebuildSearch(source, target);
    return counts;
  });
}
