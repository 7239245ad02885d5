import { flatten } from "./flat/flatten";
import type { Message, SentMessage } from "./message";
import type { MainPart, SidePart } from "./part";
import { isMain } from "./write-parts";

/** Blank text is left out, and a call cannot outlive an answer that was stopped or cut off. */
function shown(part: MainPart, { status }: Message): MainPart[] {
  if (part.type === "text" && !part.text.trim()) return [];
  const isCutShort = status === "stopped" || status === "failed";
  return [isCutShort && part.type === "tool_call" && part.result === undefined ? { ...part, status: "stopped" } : part];
}

/** A message as the API sends it. */
export function toSent(message: Message): SentMessage {
  const { id, parent_id, role, status, request_id, mode, created_at, sibling_ids, parts } = message;
  return {
    id,
    parent_id,
    role,
    status,
    request_id,
    mode,
    created_at,
    ...(sibling_ids && { sibling_ids }),
    parts: parts.filter(isMain).flatMap((part) => shown(part, message)),
    // The order in which they arrived means nothing, and an export does not keep it.
    side_parts: parts.filter((part): part is SidePart => !isMain(part)).sort((a, b) => (a.type < b.type ? -1 : 1)),
    ...flatten(message),
  };
}
