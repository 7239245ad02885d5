export type Counts = Partial<Record<string, number>>;

/** Counts in groups, such as `chat` and `chat/missing_place`. Every name is the app's own, never a person's text. */
export type Tally = Partial<Record<string, Counts>>;

/** Adds `counts` to `sum`, or with a sign of -1 takes them away. A zero is left out, to keep stored tallies small. */
export function addCounts(sum: Counts, counts: Counts = {}, sign = 1): Counts {
  for (const name in counts) sum[name] = (sum[name] ?? 0) + sign * (counts[name] ?? 0) || undefined;
  return sum;
}

export function addTally(sum: Tally, tally: Tally = {}, sign = 1): Tally {
  for (const group in tally) addCounts((sum[group] ??= {}), tally[group], sign);
  return sum;
}

export function addToBucket(buckets: Map<string, Tally>, bucket: string, tally: Tally | undefined, sign = 1): void {
  buckets.set(bucket, addTally(buckets.get(bucket) ?? {}, tally, sign));
}

/** The UTC day or month of a time, as `2026-03-09` or `2026-03`. */
export const bucketOf = (step: "day" | "month", time: number) =>
  new Date(time).toISOString().slice(0, step === "day" ? 10 : 7);
