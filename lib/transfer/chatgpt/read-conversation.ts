import { checked } from "../bad-file";
import { omissions } from "../foreign/left-out";
import { limitNodes, named, toConversation, type Converted } from "../foreign/to-conversation";
import { readMessage } from "./read-message";
import { conversationSchema, nodeSchema } from "./schema";

/** Newer exports leave out `children`, so only `parent` is used. */
export function readChatGptConversation(value: unknown, number: number): Converted {
  const source = checked(conversationSchema, value, `Conversation ${number}`);
  const where = named(number, source.title);
  const entries = Object.entries(source.mapping);
  limitNodes(entries.length, where);
  const omitted = omissions();
  const nodes = entries.map(([id, node]) => {
    const { parent, message } = checked(nodeSchema, node, where);
    return { id, parent, time: message?.create_time, said: message ? readMessage(message, omitted) : undefined };
  });
  const head = {
    id: source.conversation_id || source.id || JSON.stringify(value),
    title: source.title,
    created: source.create_time,
    updated: source.update_time,
    isPinned: Boolean(source.is_starred || source.pinned_time),
    current: source.current_node,
  };
  return toConversation({ app: "chatgpt", ...head, nodes, omitted }, where);
}
