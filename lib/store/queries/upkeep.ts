import { randomBytes } from "node:crypto";
import { LIMITS } from "@/lib/protocol/limits";
import type { Sql } from "../database";
import { secondsAgo } from "../rows";
import { searchIndex } from "../search/search-index";
import { OWNED_TABLES } from "../tables";
import { rateLimitQueries } from "./rate-limits";
import { settingQueries } from "./settings";

const UNSENT_ATTACHMENT_SECONDS = 7 * 24 * 3600;
/** More than the spare room in a page, and random so that it is not compressed. */
const TRIAL_BYTES = 24 * 1024;

/** Work on the whole store, for no one person. */
export function upkeepQueries(sql: Sql) {
  const { db } = sql;

  const eraseConversation = (number: number) =>
    sql.transaction(async (tx) => {
      await searchIndex(tx).removeConversation(number);
      await tx.db.deleteFrom("conversations").where("number", "=", number).execute();
    });

  return {
    /** Erases the conversations that are past restoring, unsent files, spent rate limits and unused responses. */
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
      if (sql.dialect === "postgres") await rateLimitQueries(sql).purge();
      await db
        .deleteFrom("responses")
        .where("used_at", "<", secondsAgo(LIMITS.responseDays * 24 * 3600))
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

    /** Stores something and takes it away again, so it throws what a person's write would. */
    async tryWriting(): Promise<void> {
      await settingQueries(sql, "health").set({ trial: randomBytes(TRIAL_BYTES).toString("base64") });
      await db.deleteFrom("settings").where("owner_id", "=", "health").execute();
    },

    async ping(): Promise<void> {
      await db.selectFrom("instances").select("id").limit(1).execute();
    },

    /** For a choice that no longer means anything, such as a model of a server that is gone. */
    async clearSetting(key: string, isStale: (value: unknown) => boolean): Promise<void> {
      const rows = await db.selectFrom("settings").select("value").distinct().where("key", "=", key).execute();
      for (const { value } of rows.filter((row) => isStale(JSON.parse(row.value)))) {
        await db.deleteFrom("settings").where("key", "=", key).where("value", "=", value).execute();
      }
    },
  };
}
