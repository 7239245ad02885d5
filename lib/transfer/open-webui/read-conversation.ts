import { z } from "zod";
import { checked } from "../bad-file";
import { omissions } from "../foreign/left-out";
import { anyList, flag, isRecord, maybe, text, time } from "../foreign/lenient";
import { limitNodes, named, toConversation, type Converted } from "../foreign/to-conversation";
import { messageSchema, readMessage } from "./read-message";

const chatSchema = z.object({
  title: text,
  timestamp: time,
  system: text,
  params: maybe(z.object({ system: text })),
  history: maybe(z.object({ currentId: text, messages: maybe(z.custom<object>(isRecord)) })),
  messages: anyList,
});

const rowSchema = z.object({
  id: text,
  title: text,
  created_at: time,
  updated_at: time,
  pinned: flag,
  current_message_id: text,
  chat: maybe(chatSchema),
});

/** `history` has every branch, and `messages` only the one that was showing. The oldest exports have no row around the chat. */
export function readOpenWebUiConversation(value: unknown, number: number): Converted {
  const row = checked(rowSchema, value, `Conversation ${number}`);
  const chat = row.chat ?? checked(chatSchema, value, `Conversation ${number}`);
  const title = row.title || chat.title;
  const where = named(number, title);
  const tree = Object.entries(chat.history?.messages ?? {});
  const entries = tree.length > 0 ? tree : Object.entries(chat.messages ?? []);
  limitNodes(entries.length, where);

  const omitted = omissions();
  if (chat.system || chat.params?.system) omitted.count("instructions");
  const nodes = entries.map(([id, each], index) => {
    const message = checked(messageSchema, each, where);
    const parent = tree.length > 0 ? message.parentId : String(index - 1);
    return { id, parent, time: message.timestamp, said: readMessage(message, omitted) };
  });
  const head = {
    id: row.id,
    title,
    created: row.created_at ?? chat.timestamp,
    updated: row.updated_at,
    isPinned: row.pinned,
    current: chat.history?.currentId ?? row.current_message_id,
  };
  return toConversation({ app: "open-webui", ...head, nodes, omitted }, where);
}
