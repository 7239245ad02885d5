import type { HealthyRange, InsightsQuery, InsightsReport, Summary } from "@/lib/protocol/insights";
import type { Sql } from "@/lib/store/database";
import { insightQueries } from "@/lib/store/insights/insight-queries";
import { addCounts, addToBucket, bucketOf, type Counts, type Tally } from "../tally";
import { HEALTHY_RANGES, isOutside } from "./healthy-ranges";
import { measuresOf } from "./measures-of";
import { timeline } from "./timeline";

function summarize(counts: Counts, ranges: HealthyRange[]): Summary {
  const measures = measuresOf(counts);
  const stages = Object.entries(counts).flatMap(([name, replies]) => {
    const [, stage] = name.split(":");
    return stage && replies ? [{ stage, replies }] : [];
  });
  return {
    ...measures,
    assumed: counts.assumed ?? 0,
    offered: counts.offered ?? 0,
    tapped: counts.tapped ?? 0,
    hurried: counts.hurried ?? 0,
    withheld: counts.withheld ?? 0,
    stages: stages.sort((a, b) => b.replies - a.replies || a.stage.localeCompare(b.stage)),
    unhealthy: ranges.filter((range) => isOutside(measures, range)).map(({ measure }) => measure),
  };
}

function summarizeKinds(tallies: Tally[], modes: string[], total: Counts, ranges: HealthyRange[]) {
  const kinds = new Map<string, Counts>();
  for (const [group, counts] of tallies.flatMap((tally) => Object.entries(tally))) {
    const [mode = "", kind] = group.split("/");
    if (kind && modes.includes(mode)) kinds.set(kind, addCounts(kinds.get(kind) ?? {}, counts));
  }
  // The healthy share of questions is for all kinds together.
  const ownRanges = ranges.filter(({ measure }) => measure !== "clarification_rate");
  return [...kinds]
    .map(([kind, counts]) => ({ kind, ...summarize({ ...counts, requests: total.requests }, ownRanges) }))
    .sort((a, b) => (b.clarification_rate ?? 0) - (a.clarification_rate ?? 0) || a.kind.localeCompare(b.kind));
}

/** It reads one tally for each person and each day or month, and never an event. */
export async function buildReport(
  sql: Sql,
  caller: string,
  query: InsightsQuery,
  now: number,
): Promise<Omit<InsightsReport, "experiment">> {
  const queries = insightQueries(sql);
  const owner = query.scope === "everyone" ? null : caller;
  const { step, buckets } = timeline(query.period, await queries.firstBucket(owner, "day"), now);
  const last = bucketOf(step, now);
  const sums = new Map<string, Tally>();
  for (const { bucket, tally } of await queries.tallies(owner, step, buckets[0] ?? last, last)) {
    addToBucket(sums, bucket, JSON.parse(tally) as Tally);
  }

  const modes = query.mode === "all" ? ["chat", "civic"] : [query.mode];
  const points = buckets.map((start) => ({
    start,
    counts: modes.reduce<Counts>((sum, mode) => addCounts(sum, sums.get(start)?.[mode]), {}),
  }));
  const total = points.reduce<Counts>((sum, { counts }) => addCounts(sum, counts), {});
  const ranges = HEALTHY_RANGES[query.mode];
  return {
    ...query,
    ...summarize(total, ranges),
    healthy_ranges: ranges,
    step,
    series: points.map(({ start, counts }) => ({ start, ...measuresOf(counts) })),
    kinds: summarizeKinds([...sums.values()], modes, total, ranges),
  };
}
