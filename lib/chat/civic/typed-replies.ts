import type { StoredMessage } from "@/lib/store/rows";

/** What the person has typed about a complaint besides the complaint itself: replies to its cards, and corrections. */
export function typedReplies(path: StoredMessage[], requestId: string, complaint: string): string[] {
  const earlier = path.filter(({ metadata }) => metadata.civic?.complaint === complaint);
  const requests = new Set([requestId, ...earlier.map(({ metadata }) => metadata.request_id)]);
  return path
    .filter(({ role, metadata }) => role === "user" && requests.has(metadata.request_id))
    .filter(({ content, metadata: { reply } }) =>
      reply && reply.intent !== "NEW_TOPIC" ? reply.decided_by !== "click" : !complaint.endsWith(content),
    )
    .map(({ content }) => content);
}
