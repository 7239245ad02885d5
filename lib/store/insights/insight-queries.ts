import type { Sql } from "../database";
import { settingQueries } from "../queries/settings";
import { SERVER_OWNER } from "../store";
import type { Grain } from "./open-ledger";

const EXPERIMENT_KEY = "experiment";

/** Reads give JSON text. Where `owner` is null they cover everyone. */
export function insightQueries(sql: Sql) {
  const { db } = sql;
  const experiment = () =>
    db.selectFrom("settings").select("value").where("owner_id", "=", SERVER_OWNER).where("key", "=", EXPERIMENT_KEY);

  function talliesOf(owner: string | null, grain: Grain) {
    const all = db.selectFrom("insight_tallies").where("grain", "=", grain);
    return owner === null ? all : all.where("owner_id", "=", owner);
  }

  return {
    /** All that a turn needs, in one query. */
    habits: (owner: string) =>
      db
        .selectNoFrom([
          db.selectFrom("insight_owners").select("learned").where("owner_id", "=", owner).as("learned"),
          experiment().as("experiment"),
        ])
        .executeTakeFirstOrThrow(),

    experiment: async () => (await experiment().executeTakeFirst())?.value ?? null,

    saveExperiment: (value: unknown) => settingQueries(sql, SERVER_OWNER).set({ [EXPERIMENT_KEY]: value }),

    firstBucket: async (owner: string | null, grain: Grain) =>
      (await talliesOf(owner, grain).select("bucket").orderBy("bucket").limit(1).executeTakeFirst())?.bucket,

    tallies: (owner: string | null, grain: Grain, first: string, last: string) =>
      talliesOf(owner, grain)
        .select(["bucket", "tally"])
        .where("bucket", ">=", first)
        .where("bucket", "<=", last)
        .execute(),
  };
}
