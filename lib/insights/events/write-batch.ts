import type { Sql } from "@/lib/store/database";
import { insightQueries } from "@/lib/store/insights/insight-queries";
import { openLedger, type Grain, type Ledger } from "@/lib/store/insights/open-ledger";
import { parseExperiment, type Experiment } from "../experiment/assignment";
import { unitMoments } from "../experiment/unit-moments";
import { learnFrom, teaches } from "../learning/learn-from";
import { parseLearned } from "../learning/learned";
import { addTally, addToBucket, bucketOf, type Tally } from "../tally";
import { countRequest, type Contribution } from "./count-request";
import type { Entry } from "./entry";
import { mergeEvents } from "./merge-events";
import { toEvent, type Event } from "./to-event";

type Buckets = Map<string, Tally>;
type Changes = Record<"day" | "month" | "unit", Buckets>;

function groupBy(entries: Entry[], key: "owner" | "requestId"): Map<string, Entry[]> {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    if (!groups.get(entry[key])?.push(entry)) groups.set(entry[key], [entry]);
  }
  return groups;
}

function note(changes: Changes, contribution: Contribution | undefined, sign: 1 | -1): void {
  if (!contribution) return;
  const { at, tally, trial } = contribution;
  for (const step of ["day", "month"] as const) addToBucket(changes[step], bucketOf(step, at), tally, sign);
  if (trial) addToBucket(changes.unit, `${trial.experiment}/${trial.unit}`, trial.tally, sign);
}

async function addToTallies(
  ledger: Ledger,
  grain: Grain,
  changes: Buckets,
): Promise<{ before: Buckets; after: Buckets }> {
  if (changes.size === 0) return { before: changes, after: changes };
  const before = await ledger.tallies<Tally>(grain, [...changes.keys()]);
  const after = new Map(
    [...changes].map(([bucket, change]) => [bucket, addTally(addTally({}, before.get(bucket)), change)]),
  );
  await ledger.saveTallies(grain, after);
  return { before, after };
}

async function addToExperiment(ledger: Ledger, units: Buckets): Promise<void> {
  const { before, after } = await addToTallies(ledger, "unit", units);
  const changes: Buckets = new Map();
  for (const [bucket, tally] of after) {
    const experiment = bucket.slice(0, bucket.indexOf("/"));
    addToBucket(changes, experiment, unitMoments(before.get(bucket)), -1);
    addToBucket(changes, experiment, unitMoments(tally));
  }
  await addToTallies(ledger, "experiment", changes);
}

/** Takes back what each request counted for, and counts it afresh. So the tallies stay exact however late an event is. */
async function writeEvents(ledger: Ledger, entries: Entry[], experiment: Experiment | null): Promise<void> {
  const byRequest = groupBy(entries, "requestId");
  const histories = await ledger.requests<Event[]>([...byRequest.keys()]);
  const changes: Changes = { day: new Map(), month: new Map(), unit: new Map() };
  for (const [requestId, fresh] of byRequest) {
    const before = histories.get(requestId) ?? [];
    const after = mergeEvents(
      before,
      fresh.map((entry) => toEvent(entry, experiment)),
    );
    histories.set(requestId, after);
    note(changes, countRequest(before), -1);
    note(changes, countRequest(after), 1);
  }
  await ledger.saveRequests(histories);
  await addToTallies(ledger, "day", changes.day);
  await addToTallies(ledger, "month", changes.month);
  await addToExperiment(ledger, changes.unit);
}

/** Writes all of the entries or none. Writing them again changes nothing. */
export function writeBatch(sql: Sql, entries: Entry[], accounts: boolean): Promise<void> {
  // Every server locks people in the same order, so two batches never wait for each other.
  const byOwner = [...groupBy(entries, "owner")].sort(([a], [b]) => (a < b ? -1 : 1));
  return sql.transaction(async (tx) => {
    const experiment = parseExperiment(await insightQueries(tx).experiment());
    for (const [owner, own] of byOwner) {
      const ledger = await openLedger(tx, owner, accounts);
      if (!ledger) continue;
      await writeEvents(ledger, own, experiment);
      if (own.some(({ event }) => teaches(event)))
        await ledger.saveLearned(learnFrom(parseLearned(ledger.learned), own));
    }
  });
}
