import { createHash } from "node:crypto";
import { titleFor } from "@/lib/chat/titles";
import { LIMITS } from "@/lib/protocol/limits";
import { shorten } from "@/lib/protocol/shorten";
import { checked, notAnExport, overLimit } from "../bad-file";
import type { ConversationItem, MessageItem } from "../format";
import { parentsFirst } from "../parents-first";
import type { Item } from "../read/split-json";
import { readMessage, type Said } from "./read-message";
import { conversationSchema, nodeSchema, type ChatGptMessage } from "./schema";

const MAX_ID_CHARS = 100;
/** A conversation is converted in one go, which must not hold up the server. */
const MAX_NODES = 100_000;

/** Where a node stands once the nodes that are not shown are gone. */
interface Place {
  /** The nearest message at or above it. */
  message?: MessageItem;
  /** The thinking since that message. The first answer below takes it. */
  thought?: Thought;
}

interface Thought {
  text: string;
  earlier?: Thought;
  taken?: boolean;
}

const iso = (seconds: number) => new Date(seconds * 1000).toISOString();

function takeThoughts(last: Thought | undefined): string | undefined {
  const texts: string[] = [];
  for (let thought = last; thought && !thought.taken; thought = thought.earlier) {
    thought.taken = true;
    texts.push(thought.text);
  }
  return texts.reverse().join("\n\n") || undefined;
}

function toMessage(id: string, source: ChatGptMessage, said: Said, above: Place, fallbackTime: string): MessageItem {
  const { message: parent, thought } = above;
  const created_at = source.create_time ? iso(source.create_time) : (parent?.created_at ?? fallbackTime);
  const base = { id, parent_id: parent?.id ?? null, content: said.text, created_at };
  if (said.role === "user")
    return { ...base, role: "user", status: "complete", metadata: { request_id: id, mode: "chat" } };

  const request_id = parent?.metadata.request_id;
  const cut = source.status === "in_progress" || source.metadata?.finish_details?.type === "interrupted";
  return {
    ...base,
    role: "assistant",
    status: cut ? "stopped" : "complete",
    metadata: {
      request_id,
      mode: "chat",
      // With no request above it, as in a GPT's greeting, there is nothing to answer again.
      task: request_id ? { mode: "chat", answers: [] } : undefined,
      model: source.metadata?.model_slug,
      reasoning: takeThoughts(thought),
    },
  };
}

/** The nodes, oldest first. Newer exports leave out `children`, so only `parent` is used. One that is missing makes a root. */
function readTree(mapping: object, where: string) {
  if (Object.keys(mapping).length > MAX_NODES)
    throw overLimit(
      `${where} has more than ${MAX_NODES.toLocaleString("en")} messages`,
      "Remove it from the file, and import the rest.",
    );
  const nodes = Object.entries(mapping).map(([id, value]) => {
    const { parent, message } = checked(nodeSchema, value, where);
    return { id, message, parent_id: parent != null && Object.hasOwn(mapping, parent) ? parent : null };
  });
  nodes.sort((a, b) => (a.message?.create_time ?? 0) - (b.message?.create_time ?? 0));
  return parentsFirst(nodes, where);
}

/** One conversation of ChatGPT's export, with every branch, in Askback's own format. */
export function readChatGptConversation({ value, number }: Item, document: string): ConversationItem {
  const { data: source } = conversationSchema.safeParse(value);
  if (!source) throw notAnExport(`${document} is not ChatGPT's list of conversations: item ${number} has no “mapping”`);
  const nodes = readTree(source.mapping, `Conversation ${number} (“${shorten(source.title ?? "untitled", 60)}”)`);
  const began = source.create_time ?? nodes.find(({ message }) => message?.create_time)?.message?.create_time;
  const created_at = iso(began ?? source.update_time ?? Date.now() / 1000);

  const places = new Map<string | null | undefined, Place>();
  const messages: MessageItem[] = [];
  for (const { id, parent_id, message } of nodes) {
    let place = places.get(parent_id) ?? {};
    const said = message && readMessage(message);
    if (said?.role === "thought") place = { ...place, thought: { text: said.text, earlier: place.thought } };
    else if (said) {
      const shown = toMessage(String(messages.length + 1), message, said, place, created_at);
      messages.push(shown);
      place = { message: shown };
    }
    places.set(id, place);
  }

  const given = source.conversation_id || source.id;
  const id =
    given && given.length <= MAX_ID_CHARS
      ? given
      : createHash("sha256")
          .update(given || JSON.stringify(value))
          .digest("hex");
  const title = shorten(source.title ?? "", LIMITS.titleChars);
  return {
    id,
    origin: `chatgpt:${id}`,
    title: title || titleFor(messages[0]?.content ?? ""),
    title_is_custom: title !== "",
    mode: "chat",
    pinned: Boolean(source.is_starred || source.pinned_time),
    workspace_id: null,
    leaf_id: (places.get(source.current_node)?.message ?? messages.at(-1))?.id ?? null,
    created_at,
    updated_at: source.update_time ? iso(source.update_time) : (messages.at(-1)?.created_at ?? created_at),
    messages,
  };
}
