import { sql as raw, type Insertable } from "kysely";
import type { Fact } from "@/lib/protocol/workspace";
import type { Sql } from "../database";
import { settingQueries } from "../queries/settings";
import { MESSAGE_COLUMNS, now } from "../rows";
import { searchIndex, TITLE_POSITION, type Indexed } from "../search/search-index";
import type { Tables } from "../tables";
import { insertInto, marks, runPlain } from "./plain-sql";

type Row<Table extends keyof Tables> = Omit<Insertable<Tables[Table]>, "owner_id">;

export type ImportedTable = "workspaces" | "notes" | "conversations";

/** How to know a row again: by where it was first made, or by an id that it may have in this store. */
export interface Identity {
  key: string;
  ids: string[];
}

const ROWS_AT_ONCE = 32;
const COLUMNS = ["owner_id", ...MESSAGE_COLUMNS] as const;

const isEmptyOf = (table: "notes" | "conversations", workspaceId: string) =>
  raw<boolean>`not exists (select 1 from ${raw.table(table)} where workspace_id = ${workspaceId})`;

/** What an import reads and writes for one person. */
export function importQueries(sql: Sql, owner: string) {
  const { db } = sql;
  const owned = <T>(row: T) => ({ ...row, owner_id: owner });
  const conversation = (id: string) => db.updateTable("conversations").where("id", "=", id);

  const waiting = { messages: [] as Row<"messages">[], entries: [] as Indexed[] };

  /** Messages and search entries wait until this is called, so that many share a statement. */
  async function storeWaiting(): Promise<void> {
    while (waiting.messages.length > 0) {
      const rows = waiting.messages.splice(0, ROWS_AT_ONCE);
      const values: unknown[] = [];
      for (const row of rows) values.push(owner, ...MESSAGE_COLUMNS.map((column) => row[column]));
      await runPlain(sql, insertInto("messages", COLUMNS, rows.length), values);
    }
    if (waiting.entries.length > 0) await searchIndex(sql).putInBulk(waiting.entries.splice(0));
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
      const byId = `select id from ${table} where owner_id || '' = ? and id in ${marks(ids.length)}`;
      const byKey = "select id from conversations where owner_id = ? and import_key = ? and deleted_at is null";
      // Only conversations have an index by key. A note's or a workspace's key gives its id.
      const [found] = await (table === "conversations"
        ? runPlain<{ id: string }>(sql, `${byId} and deleted_at is null union all ${byKey}`, [
            owner,
            ...ids,
            owner,
            key,
          ])
        : runPlain<{ id: string }>(sql, byId, [owner, ...ids]));
      return found?.id;
    },

    addWorkspace: (row: Row<"workspaces">) => db.insertInto("workspaces").values(owned(row)).execute(),
    addNote: (row: Row<"notes">) => db.insertInto("notes").values(owned(row)).execute(),

    /** It starts out as deleted, so that nobody sees it half stored, and upkeep erases it if the server dies meanwhile. */
    async beginConversation(row: Omit<Row<"conversations">, "import_key" | "deleted_at">): Promise<number> {
      const hidden = { owner_id: owner, deleted_at: now(), ...row };
      const insert = `${insertInto("conversations", Object.keys(hidden))} returning number`;
      const [{ number }] = (await runPlain(sql, insert, Object.values(hidden))) as [{ number: number }];
      waiting.entries.push({ number, position: TITLE_POSITION, text: row.title });
      return number;
    },

    /** Keeps upkeep away from a conversation that takes long to store. */
    keepConversation: (id: string) => conversation(id).set({ deleted_at: now() }).execute(),

    addMessage(number: number, row: Row<"messages">, text: string): void {
      waiting.messages.push(row);
      if (text) waiting.entries.push({ number, position: row.position, text });
    },

    addAttachment: (row: Row<"attachments">) => db.insertInto("attachments").values(owned(row)).execute(),

    async revealConversation(id: string, key: string): Promise<void> {
      // A deleted copy holds the key until it is erased.
      await runPlain(sql, "update conversations set import_key = null where owner_id = ? and import_key = ?", [
        owner,
        key,
      ]);
      await runPlain(sql, "update conversations set deleted_at = null, import_key = ? where id = ?", [key, id]);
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
