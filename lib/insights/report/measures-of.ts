import type { Fraction, Measure, Measures } from "@/lib/protocol/insights";
import type { Counts } from "../tally";

const fraction = (count = 0, of = 0): Fraction => ({ count, of });

function fractionsOf(counts: Counts): Record<Measure, Fraction> {
  const { asked, results = 0, accepted = 0, clarified = 0, clarified_accepted = 0 } = counts;
  return {
    clarification_rate: fraction(asked, counts.requests),
    skip_rate: fraction(counts.skipped, asked),
    meta_rate: fraction(counts.meta, asked),
    way_out_rate: fraction(counts.way_out, asked),
    needless_rate: fraction(counts.needless, asked),
    preselected_rate: fraction(counts.right, counts.preselected),
    acceptance_rate: fraction(accepted, results),
    clarified_acceptance_rate: fraction(clarified_accepted, clarified),
    unclarified_acceptance_rate: fraction(accepted - clarified_accepted, results - clarified),
    seconds_added: fraction((counts.wait_ms ?? 0) / 1000, counts.waits),
    seconds_to_accept: fraction((counts.acceptance_ms ?? 0) / 1000, counts.acceptances),
  };
}

export function measuresOf(counts: Counts): Measures {
  const fractions = fractionsOf(counts);
  const values = Object.entries(fractions).map(([name, { count, of }]) => [name, of > 0 ? count / of : null]);
  return {
    requests: counts.requests ?? 0,
    ...(Object.fromEntries(values) as Record<Measure, number | null>),
    counts: fractions,
  };
}
