import { AppError } from "@/lib/protocol/app-error";
import type { ConversationMode } from "@/lib/protocol/conversation";
import type { Message } from "@/lib/protocol/message";
import { textOf } from "@/lib/protocol/read-parts";
import type { Sql } from "../database";
import { prepared } from "../prepared";
import { now, partsColumn, type ConversationRow, type StoredMessage } from "../rows";
import { searchIndex, TITLE_POSITION } from "../search/search-index";
import type { MessageTable } from "../tables";

export interface NewConversation {
  id: string;
  title: string;
  mode: ConversationMode;
  workspace_id: string | null;
  tools_off?: string | null;
}

export interface NewMessage extends Pick<Message, "id" | "role" | "status" | "request_id" | "mode" | "parts"> {
  client_message_id?: string;
  instance_id?: string;
}

/** What new messages change in their conversation's row. */
type Growth = Pick<ConversationRow, "leaf_id" | "message_count" | "updated_at">;

const insertConversation = prepared((db, row: Required<NewConversation> & Growth & { owner_id: string }) =>
  db
    .insertInto("conversations")
    .values({ ...row, title_is_custom: 0, pinned: 0, created_at: row.updated_at })
    .returningAll(),
);

const growConversation = prepared(
  (db, { number, countBefore, ...growth }: Growth & { number: number; countBefore: number }) =>
    db
      .updateTable("conversations")
      .set(growth)
      .where("number", "=", number)
      .where("message_count", "=", countBefore)
      .where("deleted_at", "is", null)
      .returningAll(),
);

const insertMessage = prepared((db, row: MessageTable) => db.insertInto("messages").values(row));

/**
 * Adds `messages` in a chain under `parent`, and makes that the current branch. A new conversation is stored with them.
 * It throws `conflict` if anything was added since `conversation` was read, which is what lets a question be answered
 * only once, from any tab or server.
 */
export function appendMessages(
  sql: Sql,
  owner_id: string,
  conversation: ConversationRow | NewConversation,
  parent: StoredMessage | undefined,
  messages: NewMessage[],
): Promise<{ conversation: ConversationRow; messages: StoredMessage[] }> {
  const isStored = "number" in conversation;
  const countBefore = isStored ? conversation.message_count : 0;

  return sql.transaction(async (tx) => {
    const time = now();
    const growth = {
      leaf_id: messages.at(-1)?.id ?? null,
      message_count: countBefore + messages.length,
      updated_at: time,
    };
    const {
      rows: [row],
    } = await (isStored
      ? growConversation(tx, { ...growth, number: conversation.number, countBefore })
      : insertConversation(tx, { ...conversation, tools_off: conversation.tools_off ?? null, ...growth, owner_id }));
    if (!row)
      throw new AppError("conflict", "The conversation has just changed somewhere else. Reload it and send again.");

    const stored: StoredMessage[] = [];
    for (const { client_message_id = null, instance_id = null, ...message } of messages) {
      const above = stored.at(-1) ?? parent;
      const placed = {
        ...message,
        conversation_id: row.id,
        parent_id: above?.id ?? null,
        position: countBefore + stored.length + 1,
        depth: above ? above.depth + 1 : 0,
        created_at: time,
      };
      await insertMessage(tx, {
        ...placed,
        parts: partsColumn(message.parts),
        client_message_id,
        instance_id,
        owner_id,
      });
      stored.push(placed);
    }

    const texts = stored.map((message) => ({ position: message.position, text: textOf(message) }));
    if (!isStored) texts.unshift({ position: TITLE_POSITION, text: row.title });
    await searchIndex(tx).putAll(texts.flatMap((entry) => (entry.text ? { ...entry, number: row.number } : [])));
    return { conversation: row, messages: stored };
  });
}
