import { textOf } from "@/lib/protocol/read-parts";
import type { Sql } from "../database";
import { partsColumn, type StoredMessage } from "../rows";
import { searchIndex } from "../search/search-index";

type Status = StoredMessage["status"];

async function overwrite({ db }: Sql, message: StoredMessage, over: Status[], instance_id: string | null) {
  const { id, status, parts } = message;
  const { numUpdatedRows } = await db
    .updateTable("messages")
    .set({ status, parts: partsColumn(parts), instance_id })
    .where("id", "=", id)
    .where("status", "in", over)
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

function end(sql: Sql, message: StoredMessage, over: Status[]): Promise<boolean> {
  return sql.transaction(async (tx) => {
    if (!(await overwrite(tx, message, over, null))) return false;
    const text = textOf(message);
    if (!text) return true;
    const { number } = await tx.db
      .selectFrom("conversations")
      .select("number")
      .where("id", "=", message.conversation_id)
      .executeTakeFirstOrThrow();
    await searchIndex(tx).put({ number, position: message.position }, text);
    return true;
  });
}

/**
 * For the server that is writing an answer. It may repeat a save whose reply was lost, and it takes back an answer that
 * was marked failed while it was cut off. False if someone else stopped or erased the answer.
 */
export function saveAnswer(sql: Sql, message: StoredMessage, instanceId: string): Promise<boolean> {
  const over: Status[] = ["streaming", "failed", message.status];
  return message.status === "streaming" ? overwrite(sql, message, over, instanceId) : end(sql, message, over);
}

/** Ends an answer that another server was writing. False if it has ended already. */
export const endAnswer = (sql: Sql, message: StoredMessage) => end(sql, message, ["streaming"]);
