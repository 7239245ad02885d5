import type { InsightsPort } from "@/lib/insights/insights-port";
import type { StoredMessage } from "@/lib/store/rows";

/** An answer counts as accepted until something says otherwise, so one that was cut short has to say so. */
export function recordEnding(insights: InsightsPort, owner: string, { status, metadata }: StoredMessage): void {
  const isCutShort = status === "failed" || status === "stopped";
  if (isCutShort && metadata.task && metadata.request_id) insights.record(owner, metadata.request_id, { type: status });
}
