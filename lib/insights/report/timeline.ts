import type { InsightsQuery } from "@/lib/protocol/insights";
import { bucketOf } from "../tally";

const DAY_MS = 86_400_000;
/** All time is shown by day until it is longer than this. */
const MAX_DAYS = 60;
const MIN_DAYS = 7;

function days(count: number, now: number) {
  const buckets = Array.from({ length: count }, (_, index) => bucketOf("day", now - (count - 1 - index) * DAY_MS));
  return { step: "day" as const, buckets };
}

function months(count: number, now: number) {
  const [year, month] = [new Date(now).getUTCFullYear(), new Date(now).getUTCMonth()];
  const buckets = Array.from({ length: count }, (_, index) =>
    bucketOf("month", Date.UTC(year, month - count + 1 + index)),
  );
  return { step: "month" as const, buckets };
}

const monthNumber = (date: Date) => date.getUTCFullYear() * 12 + date.getUTCMonth();

/** The days or months of a period, oldest first and ending with the present one. */
export function timeline(period: InsightsQuery["period"], firstDay: string | undefined, now: number) {
  if (period === "7d") return days(7, now);
  if (period === "30d") return days(30, now);
  if (period === "12m") return months(12, now);
  const first = new Date(firstDay ?? now);
  const span = Math.floor((now - first.getTime()) / DAY_MS) + 1;
  if (span <= MAX_DAYS) return days(Math.max(MIN_DAYS, span), now);
  return months(monthNumber(new Date(now)) - monthNumber(first) + 1, now);
}
