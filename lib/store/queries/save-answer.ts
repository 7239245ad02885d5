import { textOf } from "@/lib/protocol/read-parts";
import type { Sql } from "../database";
import { prepared } from "../prepared";
import { partsColumn, type StoredMessage } from "../rows";
import { searchIndex } from "../search/search-index";
import type { MessageTable } from "../tables";

type Written = Pick<MessageTable, "id" | "status" | "parts" | "instance_id">;
type Write = typeof writeOwn;

const writeOwn = prepared((db, { id, ...written }: Written) =>
  db
    .updateTable("messages")
    .set(written)
    .where("id", "=", id)
    .where("status", "in", ["streaming", "failed", written.status]),
);

const writeUnfinished = prepared((db, { id, ...written }: Written) =>
  db.updateTable("messages").set(written).where("id", "=", id).where("status", "=", "streaming"),
);

const numberOf = prepared((db, { id }: { id: string }) =>
  db.selectFrom("conversations").select("number").where("id", "=", id),
);

async function overwrite(sql: Sql, write: Write, { id, status, parts }: StoredMessage, instance_id: string | null) {
  const { numAffectedRows } = await write(sql, { id, status, parts: partsColumn(parts), instance_id });
  return Boolean(numAffectedRows);
}

function end(sql: Sql, write: Write, message: StoredMessage): Promise<boolean> {
  return sql.transaction(async (tx) => {
    if (!(await overwrite(tx, write, message, null))) return false;
    const text = textOf(message);
    const [conversation] = text ? (await numberOf(tx, { id: message.conversation_id })).rows : [];
    if (conversation) await searchIndex(tx).put({ ...conversation, position: message.position }, text);
    return true;
  });
}

/**
 * For the server that is writing an answer. It may repeat a save whose reply was lost, and it takes back an answer that
 * was marked failed while it was cut off. False if someone else stopped or erased the answer.
 */
export const saveAnswer = (sql: Sql, message: StoredMessage, instanceId: string): Promise<boolean> =>
  message.status === "streaming" ? overwrite(sql, writeOwn, message, instanceId) : end(sql, writeOwn, message);

/** Ends an answer that another server was writing. False if it has ended already. */
export const endAnswer = (sql: Sql, message: StoredMessage) => end(sql, writeUnfinished, message);
