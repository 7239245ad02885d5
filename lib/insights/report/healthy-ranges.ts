import type { HealthyRange, InsightsQuery, Measures } from "@/lib/protocol/insights";

const QUICK: HealthyRange = { measure: "seconds_added", under: 10 };
const WORTH_ASKING: HealthyRange[] = [
  { measure: "skip_rate", under: 0.3 },
  { measure: "clarified_acceptance_rate", not_below: "unclarified_acceptance_rate" },
  QUICK,
];

export const HEALTHY_RANGES: Record<InsightsQuery["mode"], HealthyRange[]> = {
  all: WORTH_ASKING,
  chat: WORTH_ASKING,
  civic: [{ measure: "clarification_rate", at_least: 0.1, at_most: 0.2 }, ...WORTH_ASKING],
  // Backing out of an action is what its confirmation is for.
  action: [QUICK],
};

export function isOutside(measures: Measures, range: HealthyRange): boolean {
  const { measure, at_least = 0, at_most = Infinity, under = Infinity, not_below } = range;
  const value = measures[measure];
  const lowest = not_below ? (measures[not_below] ?? 0) : at_least;
  return value !== null && (value < lowest || value > at_most || value >= under);
}
