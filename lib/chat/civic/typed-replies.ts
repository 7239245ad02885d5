import { partOf, textOf } from "@/lib/protocol/read-parts";
import type { StoredMessage } from "@/lib/store/rows";

/** What the person has typed about a complaint besides the complaint itself: replies to its cards, and corrections. */
export function typedReplies(path: StoredMessage[], requestId: string, complaint: string): string[] {
  const earlier = path.filter((message) => partOf(message, "civic_result")?.civic.complaint === complaint);
  const requests = new Set([requestId, ...earlier.map(({ request_id }) => request_id)]);
  return path
    .filter(({ role, request_id }) => role === "user" && requests.has(request_id))
    .filter((message) => {
      const reply = partOf(message, "reply");
      return reply && reply.intent !== "NEW_TOPIC"
        ? reply.decided_by !== "click"
        : !complaint.endsWith(textOf(message));
    })
    .map(textOf);
}
