import type { InsightsPort } from "@/lib/insights/insights-port";
import type { StoredMessage } from "@/lib/store/rows";

/** Insights counts an answer as accepted by default, so one that was cut short must be recorded. */
export function recordEnding(insights: InsightsPort, owner: string, { status, metadata }: StoredMessage): void {
  const isCutShort = status === "failed" || status === "stopped";
  if (isCutShort && metadata.task && metadata.request_id) insights.record(owner, metadata.request_id, { type: status });
}
