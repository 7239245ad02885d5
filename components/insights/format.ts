import type { Fraction, HealthyRange, Measure } from "@/lib/protocol/insights";
import { MEASURES } from "./labels";

// Made once, since making a format costs far more than using it. Locale and zone are fixed, so server and browser agree.
const NUMBER = new Intl.NumberFormat("en-US", { maximumFractionDigits: 1 });
const DATES = {
  day: new Intl.DateTimeFormat("en-US", { timeZone: "UTC", month: "short", day: "numeric" }),
  month: new Intl.DateTimeFormat("en-US", { timeZone: "UTC", month: "short", year: "numeric" }),
  full: new Intl.DateTimeFormat("en-US", { timeZone: "UTC", dateStyle: "medium" }),
};

export const formatDate = (style: keyof typeof DATES, time: string) => DATES[style].format(new Date(time));
export const number = (value: number) => NUMBER.format(value);
export const counted = (count: number, noun: string) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
export const percent = (rate: number | null) => (rate === null ? "–" : `${number(rate * 100)}%`);
export const signed = (value: number, text: string) => (value === 0 ? text : `${value < 0 ? "−" : "+"}${text}`);

export const isTime = (measure: Measure) => measure.startsWith("seconds");

export function formatValue(measure: Measure, value: number | null): string {
  return isTime(measure) && value !== null ? `${number(value)} s` : percent(value);
}

/** "3 of 20 requests", or in a table just "3 of 20". */
export function formatCounts(measure: Measure, { count, of }: Fraction, short = false): string {
  const whole = short ? number(of) : counted(of, MEASURES[measure].of);
  return isTime(measure) ? `mean of ${whole}` : `${number(count)} of ${whole}`;
}

export function formatRange({ measure, at_least, at_most, under, not_below }: HealthyRange): string {
  if (not_below) return "no lower than otherwise";
  if (under !== undefined) return `under ${formatValue(measure, under)}`;
  return `${formatValue(measure, at_least ?? 0)} to ${formatValue(measure, at_most ?? 1)}`;
}
