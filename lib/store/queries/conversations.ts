import { LIMITS } from "@/lib/protocol/limits";
import type { Sql } from "../database";
import { now, secondsAgo, type ConversationRow } from "../rows";
import { searchIndex, TITLE_POSITION } from "../search/search-index";
import { notFound } from "../store-errors";

type Change = Partial<
  Pick<ConversationRow, "title" | "title_is_custom" | "pinned" | "workspace_id" | "leaf_id" | "tools_off">
>;

/** An id that is unknown, deleted or another person's throws `not_found`. */
export function conversationQueries(sql: Sql, owner: string) {
  const missing = () => notFound("conversation");
  const one = (id: string) =>
    sql.db.selectFrom("conversations").selectAll().where("id", "=", id).where("owner_id", "=", owner);
  const updateOne = ({ db }: Sql, id: string) =>
    db.updateTable("conversations").where("id", "=", id).where("owner_id", "=", owner).returningAll();

  return {
    get: (id: string): Promise<ConversationRow> =>
      one(id).where("deleted_at", "is", null).executeTakeFirstOrThrow(missing),

    getEvenIfDeleted: (id: string): Promise<ConversationRow> => one(id).executeTakeFirstOrThrow(missing),

    update: (id: string, change: Change): Promise<ConversationRow> =>
      sql.transaction(async (tx) => {
        const row = await updateOne(tx, id)
          .set(change)
          .where("deleted_at", "is", null)
          .executeTakeFirstOrThrow(missing);
        if (change.title) await searchIndex(tx).put({ number: row.number, position: TITLE_POSITION }, row.title);
        return row;
      }),

    /** It is hidden at once, and erased once the time to undo has passed. */
    remove: (id: string): Promise<ConversationRow> =>
      updateOne(sql, id).set({ deleted_at: now() }).where("deleted_at", "is", null).executeTakeFirstOrThrow(missing),

    restore: (id: string): Promise<ConversationRow> =>
      updateOne(sql, id)
        .set({ deleted_at: null })
        .where((row) => row.or([row("deleted_at", "is", null), row("deleted_at", ">", secondsAgo(LIMITS.undoSeconds))]))
        .executeTakeFirstOrThrow(missing),
  };
}
