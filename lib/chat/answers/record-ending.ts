import type { InsightsPort } from "@/lib/insights/insights-port";
import { taskOf } from "@/lib/protocol/read-parts";
import type { StoredMessage } from "@/lib/store/rows";

/** Insights counts an answer as accepted by default, so one that was cut short must be recorded. */
export function recordEnding(insights: InsightsPort, owner: string, message: StoredMessage): void {
  const { status, request_id } = message;
  const isCutShort = status === "failed" || status === "stopped";
  if (isCutShort && taskOf(message) && request_id) insights.record(owner, request_id, { type: status });
}
