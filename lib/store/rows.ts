import type { Selectable } from "kysely";
import { cleanText } from "@/lib/protocol/clean-text";
import type { ConversationSummary } from "@/lib/protocol/conversation";
import type { Message } from "@/lib/protocol/message";
import type { Part } from "@/lib/protocol/part";
import type { ConversationTable, MessageTable } from "./tables";

export type ConversationRow = Selectable<ConversationTable>;

/** A message with its place in the store. */
export type StoredMessage = Omit<Message, "sibling_ids"> & Pick<MessageTable, "conversation_id" | "position" | "depth">;

export const MESSAGE_COLUMNS = [
  "id",
  "conversation_id",
  "parent_id",
  "position",
  "depth",
  "role",
  "status",
  "request_id",
  "mode",
  "parts",
  "created_at",
] as const;

/** Parts as they are stored. Like any other text in the store, they hold no NUL and no lone surrogate. */
export function partsColumn(parts: Part[]): string {
  const json = JSON.stringify(parts);
  // Those can be there only as escapes.
  if (!json.includes("\\u")) return json;
  return JSON.stringify(parts, (_, value: unknown) => (typeof value === "string" ? cleanText(value) : value));
}

export const storedParts = ({ parts }: Pick<MessageTable, "parts">) => ({ parts: JSON.parse(parts) as Part[] });

export function toStoredMessage(row: Pick<MessageTable, (typeof MESSAGE_COLUMNS)[number]>): StoredMessage {
  return { ...row, ...storedParts(row) };
}

export const toolsOff = ({ tools_off }: { tools_off?: string | null }) => JSON.parse(tools_off ?? "[]") as string[];

export function toSummary(row: ConversationRow): ConversationSummary {
  const { id, title, mode, workspace_id, created_at, updated_at } = row;
  return {
    id,
    title,
    mode,
    pinned: row.pinned === 1,
    workspace_id,
    created_at,
    updated_at,
    ...(row.tools_off && { tools_off: toolsOff(row) }),
  };
}

export const now = () => new Date().toISOString();
export const secondsAgo = (seconds: number) => new Date(Date.now() - seconds * 1000).toISOString();
