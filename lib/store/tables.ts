import type { Generated } from "kysely";
import type { Attachment } from "@/lib/protocol/attachment";
import type { ConversationMode } from "@/lib/protocol/conversation";
import type { Message, MessageStatus } from "@/lib/protocol/message";
import type { FactKey } from "@/lib/protocol/question";

// Both databases get the same plain types: times are ISO text, flags are 0 or 1, and JSON is text.

interface Owned {
  owner_id: string;
}

export interface ConversationTable extends Owned {
  /** A compact key for the search index. */
  number: Generated<number>;
  id: string;
  title: string;
  title_is_custom: number;
  mode: ConversationMode;
  pinned: number;
  workspace_id: string | null;
  /** A list of toolsets' ids. */
  tools_off: string | null;
  /** The end of the current branch. */
  leaf_id: string | null;
  /** It only grows, so it also tells whether anything was added since a read. */
  message_count: number;
  /** Where an imported conversation came from, so that importing twice adds nothing. */
  import_key: string | null;
  created_at: string;
  updated_at: string;
  deleted_at: string | null;
}

export interface MessageTable extends Owned {
  id: string;
  conversation_id: string;
  parent_id: string | null;
  /** The order of arrival in the conversation, from 1. A parent comes before its children. */
  position: number;
  /** How many ancestors it has. */
  depth: number;
  role: Message["role"];
  status: MessageStatus;
  request_id: string | null;
  mode: Message["mode"];
  /** A list of typed parts. */
  parts: string;
  /** On the assistant's message: the id that the client gave to the request for it. */
  client_message_id: string | null;
  /** The server that is writing a streaming answer. */
  instance_id: string | null;
  created_at: string;
}

interface AttachmentTable extends Owned, Attachment {
  /** Null until it is sent. */
  conversation_id: string | null;
  /** What the model reads. Empty for an image. */
  text: string;
  data: Uint8Array;
  created_at: string;
}

export interface Tables {
  conversations: ConversationTable;
  messages: MessageTable;
  attachments: AttachmentTable;
  workspaces: Owned & { id: string; name: string; import_key: string | null; created_at: string };
  notes: Owned & {
    id: string;
    workspace_id: string;
    title: string;
    body: string;
    import_key: string | null;
    created_at: string;
    updated_at: string;
  };
  facts: Owned & { key: FactKey; value: string; updated_at: string };
  settings: Owned & { key: string; value: string };
  civic_interactions: Owned & { id: string; request: string; result: string | null; created_at: string };
  /** `state` is null until the call begins. `slot` is the place of its request in the conversation's tree. */
  tool_runs: Owned & {
    conversation_id: string;
    id: string;
    slot: string;
    tool: string;
    version: number;
    state: string | null;
  };
  api_keys: Owned & { id: string; name: string; hash: string; hint: string; created_at: string };
  invitations: { id: string; name: string; hash: string; created_at: string; expires_at: string };
  responses: Owned & { id: string; used_at: string; data: string };
  insight_owners: Owned & { account_id: string | null; learned: string | null };
  insight_requests: Owned & { request_id: string; events: string };
  insight_tallies: Owned & { grain: "day" | "month" | "unit" | "experiment"; bucket: string; tally: string };
  instances: { id: string; seen_at: number };
}

/** The tables that hold people's data, each after the tables that it refers to. */
export const OWNED_TABLES = [
  "workspaces",
  "notes",
  "conversations",
  "messages",
  "attachments",
  "tool_runs",
  "facts",
  "settings",
  "civic_interactions",
  "api_keys",
  "responses",
  "insight_requests",
  "insight_tallies",
  // Out of turn, so that it is erased first: whoever writes the two above locks this one before them.
  "insight_owners",
] as const satisfies (keyof Tables)[];
