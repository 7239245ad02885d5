import { createHash } from "node:crypto";
import { titleFor } from "@/lib/chat/titles";
import { LIMITS } from "@/lib/protocol/limits";
import type { Source } from "@/lib/protocol/part";
import { shorten } from "@/lib/protocol/shorten";
import { overLimit } from "../bad-file";
import type { AttachmentItem, CheckedConversation, MessageItem } from "../format";
import { parentsFirst } from "../parents-first";
import type { Omissions } from "./left-out";
import { toSeconds, type Time } from "./lenient";
import { paragraphs } from "./markdown";

const MAX_ID_CHARS = 100;
/** A conversation is converted in one go, which must not hold up the server. */
const MAX_NODES = 100_000;

/** What a node adds to the conversation as the person saw it. A thought goes to the first answer below it. */
export interface Said {
  role: "user" | "assistant" | "thought";
  text: string;
  reasoning?: string;
  model?: string | null;
  isStopped?: boolean;
  error?: string;
  sources?: Source[];
  /** Files whose text the export has. */
  files?: { name: string; text: string }[];
}

export interface ForeignNode {
  id: string;
  parent: string | null | undefined;
  time: Time;
  said: Said | undefined;
}

/** Another app's conversation, with its messages read but not yet put in order. */
export interface Foreign {
  app: string;
  id: string | null | undefined;
  title: string | null | undefined;
  created?: Time;
  updated?: Time;
  isPinned?: boolean | null;
  /** The end of the branch that was showing. Without it, the newest message is. */
  current?: string | null;
  nodes: ForeignNode[];
  omitted: Omissions;
}

export type Converted = CheckedConversation & { files: AttachmentItem[] };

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

/** How a message about this conversation starts. */
export const named = (number: number, title?: string | null) =>
  `Conversation ${number} (“${shorten(title ?? "untitled", 60)}”)`;

export function limitNodes(count: number, where: string): void {
  if (count <= MAX_NODES) return;
  const cause = `${where} has more than ${MAX_NODES.toLocaleString("en")} messages`;
  throw overLimit(cause, "Remove it from the file, and import the rest.");
}

function takeThoughts(last: Thought | undefined): string[] {
  const texts: string[] = [];
  for (let thought = last; thought && !thought.taken; thought = thought.earlier) {
    thought.taken = true;
    texts.push(thought.text);
  }
  return texts.reverse();
}

function toMessage(id: string, said: Said, { message: parent, thought }: Place, created_at: string): MessageItem {
  const [parent_id, content] = [parent?.id ?? null, said.text];
  if (said.role === "user") {
    const metadata = { request_id: id, mode: "chat" } as const;
    return { id, parent_id, content, created_at, role: "user", status: "complete", metadata };
  }

  const request_id = parent?.metadata.request_id;
  return {
    id,
    parent_id,
    content,
    created_at,
    role: "assistant",
    status: said.error ? "failed" : said.isStopped ? "stopped" : "complete",
    metadata: {
      request_id,
      mode: "chat",
      // With no request above it, as in a GPT's greeting, there is nothing to answer again.
      task: request_id ? { mode: "chat", answers: [] } : undefined,
      model: said.model ?? undefined,
      reasoning: paragraphs([...takeThoughts(thought), said.reasoning]) || undefined,
      sources: said.sources?.length ? said.sources : undefined,
      error: said.error ? { code: "model_error", message: shorten(said.error, 500) } : undefined,
    },
  };
}

/** Oldest first, and each parent before its children. A parent that is missing makes a root. */
function inOrder(nodes: ForeignNode[], where: string) {
  const ids = new Set<unknown>(nodes.map(({ id }) => id));
  const linked = nodes.map(({ id, parent, time, said }) => {
    return { id, said, seconds: toSeconds(time), parent_id: parent != null && ids.has(parent) ? parent : null };
  });
  // Times cannot order the branches if only some messages have one.
  if (linked.every(({ said, seconds }) => !said || seconds)) linked.sort((a, b) => (a.seconds ?? 0) - (b.seconds ?? 0));
  return parentsFirst(linked, where);
}

function attach(message: MessageItem, { files = [] }: Said, conversation_id: string): AttachmentItem[] {
  const { created_at, metadata } = message;
  return files.map(({ name, text }, index) => {
    const [id, data] = [`${message.id}-${index}`, Buffer.from(text)];
    const about = { id, name, notice: null };
    (metadata.attachments ??= []).push({ ...about, media_type: "text/plain", size: data.length, kind: "text" });
    return { ...about, conversation_id, created_at, text, base64: data.toString("base64") };
  });
}

const showsSomething = ({ text, reasoning, error, files }: Said) =>
  Boolean(text.trim() || reasoning || error || files?.length);

/** The conversation with every branch, in Askback's own format. */
export function toConversation(foreign: Foreign, where: string): Converted {
  const nodes = inOrder(foreign.nodes, where);
  const updated = toSeconds(foreign.updated);
  const began = toSeconds(foreign.created) ?? nodes.find(({ seconds }) => seconds)?.seconds;
  const created_at = iso(began ?? updated ?? Date.now() / 1000);
  const given = foreign.id || JSON.stringify([foreign.title, foreign.created, foreign.nodes]);
  const id = foreign.id && given.length <= MAX_ID_CHARS ? given : createHash("sha256").update(given).digest("hex");

  const places = new Map<string | null | undefined, Place>();
  const messages: MessageItem[] = [];
  const files: AttachmentItem[] = [];
  for (const { id: nodeId, parent_id, seconds, said } of nodes) {
    let place = places.get(parent_id) ?? {};
    if (said?.role === "thought") place = { ...place, thought: { text: said.text, earlier: place.thought } };
    else if (said && showsSomething(said)) {
      const time = seconds ? iso(seconds) : (place.message?.created_at ?? created_at);
      const message = toMessage(String(messages.length + 1), said, place, time);
      files.push(...attach(message, said, id));
      messages.push(message);
      place = { message };
    }
    places.set(nodeId, place);
  }

  const title = shorten(foreign.title ?? "", LIMITS.titleChars);
  return {
    id,
    origin: `${foreign.app}:${id}`,
    title: title || titleFor(messages[0]?.content ?? ""),
    title_is_custom: title !== "",
    mode: "chat",
    pinned: Boolean(foreign.isPinned),
    workspace_id: null,
    leaf_id: (places.get(foreign.current)?.message ?? messages.at(-1))?.id ?? null,
    created_at,
    updated_at: updated ? iso(updated) : (messages.at(-1)?.created_at ?? created_at),
    messages,
    files,
    left_out: foreign.omitted.counts,
  };
}
