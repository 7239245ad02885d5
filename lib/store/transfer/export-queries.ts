import { sql as raw } from "kysely";
import type { Sql } from "../database";
import { MESSAGE_COLUMNS, toStoredMessage, type ConversationRow, type StoredMessage } from "../rows";

const PAGE = 100;

/** Reads in pages, each from where the last ended, so no connection is held while a slow client downloads. */
async function* paged<Row>(page: (last: Row | undefined) => Promise<Row[]>): AsyncGenerator<Row> {
  for (let rows = await page(undefined); ; rows = await page(rows.at(-1))) {
    yield* rows;
    if (rows.length < PAGE) return;
  }
}

/** All that one person has stored, a little at a time. */
export function exportQueries({ db }: Sql, owner: string) {
  const notes = db.selectFrom("notes").where("owner_id", "=", owner);
  return {
    workspaces: () =>
      db
        .selectFrom("workspaces")
        .selectAll()
        .where("owner_id", "=", owner)
        .orderBy("created_at")
        .orderBy("id")
        .execute(),

    async *notes(workspaceId: string) {
      const ids = notes.select("id").where("workspace_id", "=", workspaceId).orderBy("created_at").orderBy("id");
      for (const { id } of await ids.execute()) yield* await notes.selectAll().where("id", "=", id).execute();
    },

    conversations: () =>
      paged<ConversationRow>((last) =>
        db
          .selectFrom("conversations")
          .selectAll()
          // Written so that SQLite walks the primary key. With the owner's index it would sort every row for each page.
          .where(raw<string>`owner_id || ''`, "=", owner)
          .where("deleted_at", "is", null)
          .where("number", ">", last?.number ?? 0)
          .orderBy("number")
          .limit(PAGE)
          .execute(),
      ),

    /** Every branch as it was when `conversation` was read, in order of arrival. */
    async messages({ id, message_count }: ConversationRow): Promise<StoredMessage[]> {
      const rows = await db
        .selectFrom("messages")
        .select(MESSAGE_COLUMNS)
        .where("conversation_id", "=", id)
        .where("position", "<=", message_count)
        .orderBy("position")
        .execute();
      return rows.map(toStoredMessage);
    },

    attachment: (id: string) =>
      db.selectFrom("attachments").selectAll().where("owner_id", "=", owner).where("id", "=", id).executeTakeFirst(),
  };
}

export type ExportQueries = ReturnType<typeof exportQueries>;
