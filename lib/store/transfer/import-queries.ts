import { sql as raw, type Insertable } from "kysely";
import type { Fact } from "@/lib/protocol/workspace";
import type { Sql } from "../database";
import { settingQueries } from "../queries/settings";
import { now } from "../rows";
import { searchIndex, TITLE_POSITION, type Indexed } from "../search/search-index";
import type { Tables } from "../tables";

type Row<Table extends keyof Tables> = Omit<Insertable<Tables[Table]>, "owner_id">;

export type ImportedTable = "workspaces" | "notes" | "conversations";

/** How to know a row again: by where it was first made, or by an id that it may have in this store. */
export interface Identity {
  key: string;
  ids: string[];
}

const ROWS_AT_ONCE = 32;

const isEmptyOf = (table: "notes" | "conversations", workspaceId: string) =>
  raw<boolean>`not exists (select 1 from ${raw.table(table)} where workspace_id = ${workspaceId})`;

/** What an import reads and writes for one person. */
export function importQueries(sql: Sql, owner: string) {
  const { db } = sql;
  const owned = <T>(row: T) => ({ ...row, owner_id: owner });
  const conversation = (id: string) => db.updateTable("conversations").where("id", "=", id);

  const waiting = { messages: [] as Insertable<Tables["messages"]>[], entries: [] as Indexed[] };

  /** Messages and search entries wait until this is called, so that many share a statement. */
  async function storeWaiting(): Promise<void> {
    while (waiting.messages.length > 0)
      await db.insertInto("messages").values(waiting.messages.splice(0, ROWS_AT_ONCE)).execute();
    await searchIndex(sql).putAll(waiting.entries.splice(0));
  }

  return {
    storeWaiting,

    /** Until the transaction ends, no other server imports for this person. SQLite has one writer anyway. */
    async lock(): Promise<void> {
      if (sql.dialect === "postgres")
        await raw`select pg_advisory_xact_lock(hashtext(${`import ${owner}`}))`.execute(db);
    },

    /** The id of the person's own copy, unless they have deleted it. */
    async find(table: ImportedTable, { key, ids }: Identity): Promise<string | undefined> {
      // `||` keeps both databases off the index of all that the person owns.
      const byId = raw`select id from ${raw.table(table)} where id in (${raw.join(ids)}) and owner_id || '' = ${owner}`;
      // Only conversations have an index by key. A note's or a workspace's key gives its id.
      const query =
        table === "conversations"
          ? raw`${byId} and deleted_at is null union all
                select id from conversations where owner_id = ${owner} and import_key = ${key} and deleted_at is null`
          : byId;
      return (await query.$castTo<{ id: string }>().execute(db)).rows[0]?.id;
    },

    addWorkspace: (row: Row<"workspaces">) => db.insertInto("workspaces").values(owned(row)).execute(),
    addNote: (row: Row<"notes">) => db.insertInto("notes").values(owned(row)).execute(),

    /** It starts out as deleted, so that nobody sees it half stored, and upkeep erases it if the server dies meanwhile. */
    async beginConversation(row: Omit<Row<"conversations">, "import_key" | "deleted_at">): Promise<number> {
      const { number } = await db
        .insertInto("conversations")
        .values({ ...owned(row), deleted_at: now() })
        .returning("number")
        .executeTakeFirstOrThrow();
      waiting.entries.push({ number, position: TITLE_POSITION, text: row.title });
      return number;
    },

    /** Keeps upkeep away from a conversation that takes long to store. */
    keepConversation: (id: string) => conversation(id).set({ deleted_at: now() }).execute(),

    addMessage(number: number, row: Row<"messages">, text: string): void {
      waiting.messages.push(owned(row));
      if (text) waiting.entries.push({ number, position: row.position, text });
    },

    addAttachment: (row: Row<"attachments">) => db.insertInto("attachments").values(owned(row)).execute(),

    async revealConversation(id: string, key: string): Promise<void> {
      // A deleted copy holds the key until it is erased.
      await db
        .updateTable("conversations")
        .set({ import_key: null })
        .where("owner_id", "=", owner)
        .where("import_key", "=", key)
        .execute();
      await conversation(id).set({ deleted_at: null, import_key: key }).execute();
    },

    addFactIfMissing: (fact: Fact) =>
      db
        .insertInto("facts")
        .values(owned(fact))
        .onConflict((conflict) => conflict.doNothing())
        .execute(),

    addSettingIfMissing: (key: string, value: unknown) => settingQueries(sql, owner).setIfMissing(key, value),

    // These three undo an import. Each spares what the person has written in since it was added.

    async removeConversation(id: string, messageCount: number): Promise<void> {
      await storeWaiting();
      const erase = db.deleteFrom("conversations").where("id", "=", id).where("message_count", "=", messageCount);
      const row = await erase.returning("number").executeTakeFirst();
      if (row) await searchIndex(sql).removeConversation(row.number);
    },

    removeNote: (id: string, updatedAt: string) =>
      db.deleteFrom("notes").where("id", "=", id).where("updated_at", "=", updatedAt).execute(),

    removeWorkspace: (id: string) =>
      db
        .deleteFrom("workspaces")
        .where("id", "=", id)
        .where(isEmptyOf("notes", id))
        .where(isEmptyOf("conversations", id))
        .execute(),
  };
}

export type ImportQueries = ReturnType<typeof importQueries>;
