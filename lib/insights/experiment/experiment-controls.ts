import { randomBytes } from "node:crypto";
import type { ExperimentReport, InsightsQuery } from "@/lib/protocol/insights";
import type { Sql } from "@/lib/store/database";
import { insightQueries } from "@/lib/store/insights/insight-queries";
import { userQueries } from "@/lib/store/queries/users";
import { addTally, type Tally } from "../tally";
import { parseExperiment, type Experiment } from "./assignment";
import { compareArms } from "./compare-arms";

const OFF: ExperimentReport = { status: "off", unit: null, started_at: null, stopped_at: null, results: null };

export function experimentControls(sql: Sql, accounts: boolean, now: () => number) {
  const queries = insightQueries(sql);
  const latest = async () => parseExperiment(await queries.experiment());

  async function resultsOf({ id }: Experiment, mode: InsightsQuery["mode"]) {
    const sum: Tally = {};
    for (const { tally } of await queries.tallies(null, "experiment", id, id))
      addTally(sum, JSON.parse(tally) as Tally);
    return compareArms(sum[`ask/${mode}`], sum[`control/${mode}`]);
  }

  async function report(mode: InsightsQuery["mode"], withResults: boolean): Promise<ExperimentReport> {
    const experiment = await latest();
    if (!experiment) return OFF;
    const { unit, started_at, stopped_at } = experiment;
    const results = withResults && mode !== "action" ? await resultsOf(experiment, mode) : null;
    return { status: stopped_at ? "stopped" : "running", unit, started_at, stopped_at, results };
  }

  return {
    report,

    /** One that is running goes on as it is. */
    async start(): Promise<ExperimentReport> {
      if ((await latest())?.stopped_at !== null) {
        await queries.saveExperiment({
          id: randomBytes(8).toString("hex"),
          unit: accounts && (await userQueries(sql).count()) > 1 ? "user" : "conversation",
          started_at: new Date(now()).toISOString(),
          stopped_at: null,
        } satisfies Experiment);
      }
      return report("all", true);
    },

    async stop(): Promise<ExperimentReport> {
      const experiment = await latest();
      if (experiment?.stopped_at === null) {
        await queries.saveExperiment({ ...experiment, stopped_at: new Date(now()).toISOString() });
      }
      return report("all", true);
    },
  };
}
