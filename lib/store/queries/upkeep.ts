import { sql as raw } from "kysely";
import { LIMITS } from "@/lib/protocol/limits";
import type { Sql } from "../database";
import { MESSAGE_COLUMNS, secondsAgo, toStoredMessage, type StoredMessage } from "../rows";
import { searchIndex } from "../search/search-index";
import { OWNED_TABLES } from "../tables";

const UNSENT_ATTACHMENT_SECONDS = 7 * 24 * 3600;
const SILENT_INSTANCE_SECONDS = 8;
/** The database's clock, which every server shares. */
const DATABASE_SECONDS = raw<number>`extract(epoch from now())::bigint`;

export interface Orphan {
  owner: string;
  message: StoredMessage;
}

const toOrphan = ({ owner_id, ...row }: Parameters<typeof toStoredMessage>[0] & { owner_id: string }): Orphan => ({
  owner: owner_id,
  message: toStoredMessage(row),
});

/** Work on the whole store, for no one person. */
export function upkeepQueries(sql: Sql) {
  const { db } = sql;
  const streaming = () =>
    db
      .selectFrom("messages")
      .select([...MESSAGE_COLUMNS, "owner_id"])
      .where("instance_id", "is not", null);

  const eraseConversation = (number: number) =>
    sql.transaction(async (tx) => {
      await searchIndex(tx).removeConversation(number);
      await tx.db.deleteFrom("conversations").where("number", "=", number).execute();
    });

  return {
    /** Erases the conversations that can no longer be restored, and files that were never sent. */
    async purge(): Promise<void> {
      const deleted = db
        .selectFrom("conversations")
        .select("number")
        .where("deleted_at", "<", secondsAgo(LIMITS.undoSeconds));
      for (const { number } of await deleted.execute()) await eraseConversation(number);
      await db
        .deleteFrom("attachments")
        .where("conversation_id", "is", null)
        .where("created_at", "<", secondsAgo(UNSENT_ATTACHMENT_SECONDS))
        .execute();
    },

    /** Erases all that one person has stored. */
    eraseOwner: (owner: string) =>
      sql.transaction(async (tx): Promise<void> => {
        const conversations = await tx.db
          .selectFrom("conversations")
          .select("number")
          .where("owner_id", "=", owner)
          .execute();
        for (const { number } of conversations) await searchIndex(tx).removeConversation(number);
        // Messages go with their conversations, and have no index by owner.
        for (const table of OWNED_TABLES.filter((name) => name !== "messages").reverse()) {
          await tx.db.deleteFrom(table).where("owner_id", "=", owner).execute();
        }
      }),

    async ping(): Promise<void> {
      await db.selectFrom("instances").select("id").limit(1).execute();
    },

    /** For a choice that no longer means anything, such as a model of a server that is gone. */
    async clearSetting(key: string): Promise<void> {
      await db.deleteFrom("settings").where("key", "=", key).execute();
    },

    allStreaming: async (): Promise<Orphan[]> => (await streaming().execute()).map(toOrphan),

    /**
     * PostgreSQL only: says that this server is alive, and gives the answers of servers that have gone silent. It also
     * gives any of its own that it is not writing, which a connection lost during a commit can leave behind.
     */
    async heartbeat(instanceId: string, writing: string[]): Promise<Orphan[]> {
      await db
        .insertInto("instances")
        .values({ id: instanceId, seen_at: DATABASE_SECONDS })
        .onConflict((conflict) => conflict.column("id").doUpdateSet({ seen_at: DATABASE_SECONDS }))
        .execute();
      await db
        .deleteFrom("instances")
        .where("seen_at", "<", raw<number>`${DATABASE_SECONDS} - ${raw.lit(SILENT_INSTANCE_SECONDS)}`)
        .execute();
      const orphans = await streaming()
        .where((eb) =>
          eb.or([
            eb("instance_id", "not in", db.selectFrom("instances").select("id")),
            eb.and([
              eb("instance_id", "=", instanceId),
              eb("created_at", "<", secondsAgo(SILENT_INSTANCE_SECONDS)),
              raw<boolean>`id <> all(${writing})`,
            ]),
          ]),
        )
        .execute();
      return orphans.map(toOrphan);
    },
  };
}
