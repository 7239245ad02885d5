import type { ConversationSummary } from "@/lib/protocol/conversation";
import { t } from "./text/t";

const DAY_MS = 86_400_000;
const AGES = [
  { label: "sidebar.age.today", days: 0 },
  { label: "sidebar.age.yesterday", days: 1 },
  { label: "sidebar.age.week", days: 7 },
  { label: "sidebar.age.month", days: 30 },
] as const;

/** The sidebar's headings, each with its conversations in the order given. */
export function groupByAge(conversations: ConversationSummary[], now: number): [string, ConversationSummary[]][] {
  const midnight = (time: number | string) => new Date(time).setHours(0, 0, 0, 0);
  const groups = new Map<string, ConversationSummary[]>();
  for (const conversation of conversations) {
    // Rounded, because a day is an hour longer or shorter when the clocks change.
    const age = Math.round((midnight(now) - midnight(conversation.updated_at)) / DAY_MS);
    const label = conversation.pinned
      ? t("sidebar.age.pinned")
      : t(AGES.find(({ days }) => age <= days)?.label ?? "sidebar.age.older");
    const group = groups.get(label) ?? [];
    group.push(conversation);
    groups.set(label, group);
  }
  return [...groups];
}
