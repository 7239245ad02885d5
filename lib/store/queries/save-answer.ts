import type { Sql } from "../database";
import type { StoredMessage } from "../rows";
import { searchIndex } from "../search/search-index";

/** Saves a streaming answer as it now stands. False if it was ended or erased by someone else meanwhile. */
export function saveAnswer(sql: Sql, { id, content, status, metadata, conversation_id, position }: StoredMessage) {
  return sql.transaction(async (tx): Promise<boolean> => {
    const ended = status !== "streaming";
    const { numUpdatedRows } = await tx.db
      .updateTable("messages")
      .set({ content, status, metadata: JSON.stringify(metadata), ...(ended && { instance_id: null }) })
      .where("id", "=", id)
      .where("status", "=", "streaming")
      .executeTakeFirst();
    if (numUpdatedRows === 0n) return false;
    if (ended && content) {
      const { number } = await tx.db
        .selectFrom("conversations")
        .select("number")
        .where("id", "=", conversation_id)
        .executeTakeFirstOrThrow();
      await searchIndex(tx).put({ number, position }, content);
    }
    return true;
  });
}
