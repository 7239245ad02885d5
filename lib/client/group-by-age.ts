import type { ConversationSummary } from "@/lib/protocol/conversation";

const DAY_MS = 86_400_000;
const AGES = [
  { label: "Today", days: 0 },
  { label: "Yesterday", days: 1 },
  { label: "Previous 7 days", days: 7 },
  { label: "Previous 30 days", days: 30 },
];

/** The sidebar's headings, each with its conversations in the order given. */
export function groupByAge(conversations: ConversationSummary[], now: number): [string, ConversationSummary[]][] {
  const midnight = (time: number | string) => new Date(time).setHours(0, 0, 0, 0);
  const groups = new Map<string, ConversationSummary[]>();
  for (const conversation of conversations) {
    // Rounded, because a day is an hour longer or shorter when the clocks change.
    const age = Math.round((midnight(now) - midnight(conversation.updated_at)) / DAY_MS);
    const label = conversation.pinned ? "Pinned" : (AGES.find(({ days }) => age <= days)?.label ?? "Older");
    const group = groups.get(label) ?? [];
    group.push(conversation);
    groups.set(label, group);
  }
  return [...groups];
}
