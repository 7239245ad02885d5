import type { Tally } from "../tally";

/** One unit's part in the sums that give a mean and its variance, so that a report never reads the units themselves. */
export function unitMoments(unit: Tally = {}): Tally {
  const moments: Tally = {};
  for (const [group, { requests = 0, accepted = 0 } = {}] of Object.entries(unit)) {
    const rate = accepted / requests;
    if (requests > 0) moments[group] = { units: 1, requests, accepted, rates: rate, squares: rate ** 2 };
  }
  return moments;
}
