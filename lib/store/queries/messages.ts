import type { Part } from "@/lib/protocol/part";
import { textOf } from "@/lib/protocol/read-parts";
import type { Sql } from "../database";
import { childIds, pathTo } from "../message-tree";
import { prepared } from "../prepared";
import { MESSAGE_COLUMNS, partsColumn, toStoredMessage, type ConversationRow, type StoredMessage } from "../rows";
import { searchIndex } from "../search/search-index";
import { notFound } from "../store-errors";

const byClientId = prepared((db, { owner, clientMessageId }: { owner: string; clientMessageId: string }) =>
  db
    .selectFrom("messages")
    .select(MESSAGE_COLUMNS)
    .where("owner_id", "=", owner)
    .where("client_message_id", "=", clientMessageId),
);

/** These do not hide the messages of a deleted conversation, so read the conversation too. */
export function messageQueries(sql: Sql, owner: string) {
  const mine = ({ db }: Sql = sql) => db.selectFrom("messages").where("owner_id", "=", owner);
  const one = (id: string, from = sql) => mine(from).select(MESSAGE_COLUMNS).where("id", "=", id);
  const missing = () => notFound("message");

  return {
    get: async (id: string) => toStoredMessage(await one(id).executeTakeFirstOrThrow(missing)),

    async findByClientId(clientMessageId: string): Promise<StoredMessage | undefined> {
      const [row] = (await byClientId(sql, { owner, clientMessageId })).rows;
      return row && toStoredMessage(row);
    },

    /** The path from `fromDepth` down to `leaf`. Its cost does not grow with what lies above. */
    async ancestry(leaf: StoredMessage, fromDepth: number): Promise<StoredMessage[]> {
      const rows = await mine()
        .select(MESSAGE_COLUMNS)
        .where("conversation_id", "=", leaf.conversation_id)
        .where("depth", ">=", fromDepth)
        .where("depth", "<", leaf.depth)
        .execute();
      return [...pathTo(rows, leaf.parent_id).map(toStoredMessage), leaf];
    },

    async siblingIds(message: StoredMessage): Promise<string[]> {
      const rows = await mine()
        .select(["id", "parent_id"])
        .where("conversation_id", "=", message.conversation_id)
        .where("depth", "=", message.depth)
        .orderBy("position")
        .execute();
      return childIds(rows).get(message.parent_id) ?? [];
    },

    /** Changes a message from its latest state, so that two changes at once both hold. */
    revise: (conversation: ConversationRow, id: string, change: (message: StoredMessage) => Part[]) =>
      sql.transaction(async (tx): Promise<StoredMessage> => {
        const locked = tx.dialect === "postgres" ? one(id, tx).forUpdate() : one(id, tx);
        const before = toStoredMessage(await locked.executeTakeFirstOrThrow(missing));
        const after = { ...before, parts: change(before) };
        await tx.db
          .updateTable("messages")
          .set({ parts: partsColumn(after.parts) })
          .where("id", "=", id)
          .execute();
        const entry = { number: conversation.number, position: after.position };
        if (textOf(after) !== textOf(before)) await searchIndex(tx).put(entry, textOf(after));
        return after;
      }),
  };
}
