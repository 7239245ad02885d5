import { AppError } from "@/lib/protocol/app-error";
import type { Message } from "@/lib/protocol/message";
import { textOf } from "@/lib/protocol/read-parts";
import type { Sql } from "../database";
import { now, partsColumn, type ConversationRow, type StoredMessage } from "../rows";
import { searchIndex } from "../search/search-index";

export interface NewMessage extends Pick<Message, "id" | "role" | "status" | "request_id" | "mode" | "parts"> {
  client_message_id?: string;
  instance_id?: string;
}

/**
 * Adds `messages` in a chain under `parent`, and makes that the current branch. It throws `conflict` if anything was
 * added since `conversation` was read, which is what lets a question be answered only once, from any tab or server.
 */
export function appendMessages(
  sql: Sql,
  conversation: ConversationRow,
  parent: StoredMessage | undefined,
  messages: NewMessage[],
): Promise<{ conversation: ConversationRow; messages: StoredMessage[] }> {
  return sql.transaction(async (tx) => {
    const time = now();
    const count = conversation.message_count;
    const updated = await tx.db
      .updateTable("conversations")
      .set({ leaf_id: messages.at(-1)?.id, message_count: count + messages.length, updated_at: time })
      .where("number", "=", conversation.number)
      .where("message_count", "=", count)
      .where("deleted_at", "is", null)
      .returningAll()
      .executeTakeFirstOrThrow(
        () => new AppError("conflict", "The conversation has just changed somewhere else. Reload it and send again."),
      );

    const stored: StoredMessage[] = [];
    const rows = [];
    for (const { client_message_id = null, instance_id = null, ...message } of messages) {
      const above = stored.at(-1) ?? parent;
      const placed = {
        ...message,
        conversation_id: conversation.id,
        parent_id: above?.id ?? null,
        position: count + stored.length + 1,
        depth: above ? above.depth + 1 : 0,
        created_at: time,
      };
      const parts = partsColumn(message.parts);
      rows.push({ ...placed, parts, client_message_id, instance_id, owner_id: conversation.owner_id });
      stored.push(placed);
    }
    await tx.db.insertInto("messages").values(rows).execute();
    const entries = stored.map((each) => ({ number: updated.number, position: each.position, text: textOf(each) }));
    await searchIndex(tx).putAll(entries.filter(({ text }) => text));
    return { conversation: updated, messages: stored };
  });
}
