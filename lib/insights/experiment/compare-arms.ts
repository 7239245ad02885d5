import type { ArmResult, Comparison } from "@/lib/protocol/insights";
import type { Counts } from "../tally";

const NEEDED = { units: 10, requests: 30 };
const Z = 1.959964;

/** Student's 97.5th percentile by its series in 1/df, which is within 0.002 from 9 degrees of freedom up. */
const studentT = (df: number) => Z + (Z ** 3 + Z) / (4 * df) + (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / (96 * df ** 2);

const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

function describe({ units = 0, requests = 0, accepted = 0, rates = 0 }: Counts): ArmResult {
  return { units, requests, accepted, acceptance_rate: units > 0 ? clamp(rates / units, 0, 1) : null };
}

function estimate({ units = 0, requests = 0, accepted = 0, rates = 0, squares = 0 }: Counts) {
  const mean = rates / units;
  // Units that happen to agree must not make it surer than independent requests would (Agresti and Caffo's variance).
  const smoothed = (accepted + 1) / (requests + 2);
  const least = (smoothed * (1 - smoothed)) / (requests + 2);
  return { mean, variance: Math.max(least, (squares - rates * mean) / (units - 1) / units), df: units - 1 };
}

/** Welch's interval over the units' own rates, since the requests of one user or conversation are not independent. */
export function compareArms(ask: Counts = {}, control: Counts = {}): Comparison {
  const arms = { ask: describe(ask), control: describe(control) };
  if (Object.values(arms).some(({ units, requests }) => units < NEEDED.units || requests < NEEDED.requests)) {
    return { ...arms, needed: NEEDED, verdict: "not enough data", difference: null, interval: null };
  }

  const [a, b] = [estimate(ask), estimate(control)];
  const variance = a.variance + b.variance;
  const margin = studentT(variance ** 2 / (a.variance ** 2 / a.df + b.variance ** 2 / b.df)) * Math.sqrt(variance);
  const difference = a.mean - b.mean;
  const interval = { low: clamp(difference - margin, -1, 1), high: clamp(difference + margin, -1, 1) };
  const verdict = interval.low > 0 ? "asking helps" : interval.high < 0 ? "asking hurts" : "no clear difference";
  return { ...arms, needed: NEEDED, verdict, difference, interval };
}
