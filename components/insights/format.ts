import { formatNumber, formatTime } from "@/lib/client/text/formats";
import { t } from "@/lib/client/text/t";
import type { Fraction, HealthyRange, Measure } from "@/lib/protocol/insights";
import { COUNTED_OVER, type Noun } from "./labels";

// The zone is fixed, so that server and browser agree.
const DATES = {
  day: { timeZone: "UTC", month: "short", day: "numeric" },
  month: { timeZone: "UTC", month: "short", year: "numeric" },
  full: { timeZone: "UTC", dateStyle: "medium" },
} as const;

export const formatDate = (style: keyof typeof DATES, time: string) => formatTime(time, DATES[style]);

export const number = (value: number) => formatNumber(value, { maximumFractionDigits: 1 });

export const counted = (count: number, noun: Noun) => t(`insights.count.${noun}`, { count });

export const percent = (rate: number | null) =>
  rate === null ? "–" : formatNumber(rate, { style: "percent", maximumFractionDigits: 1 });

export const signed = (value: number, text: string) => (value === 0 ? text : `${value < 0 ? "−" : "+"}${text}`);

export const isTime = (measure: Measure) => measure.startsWith("seconds");

export function formatValue(measure: Measure, value: number | null): string {
  return isTime(measure) && value !== null ? t("insights.seconds", { seconds: number(value) }) : percent(value);
}

/** "3 of 20 requests", or in a table just "3 of 20". */
export function formatCounts(measure: Measure, { count, of }: Fraction, short = false): string {
  const whole = short ? number(of) : counted(of, COUNTED_OVER[measure]);
  return isTime(measure) ? t("insights.mean_of", { whole }) : t("format.part_of", { part: number(count), whole });
}

export function formatRange({ measure, at_least, at_most, under, not_below }: HealthyRange): string {
  if (not_below) return t("insights.range.not_below");
  if (under !== undefined) return t("insights.range.under", { value: formatValue(measure, under) });
  return t("insights.range.between", {
    from: formatValue(measure, at_least ?? 0),
    to: formatValue(measure, at_most ?? 1),
  });
}
