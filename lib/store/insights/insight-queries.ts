import type { Sql } from "../database";
import { prepared } from "../prepared";
import { settingQueries } from "../queries/settings";
import { SERVER_OWNER } from "../store";
import type { Grain } from "./open-ledger";

const EXPERIMENT_KEY = "experiment";

const experimentIn = (db: Sql["db"]) =>
  db.selectFrom("settings").select("value").where("owner_id", "=", SERVER_OWNER).where("key", "=", EXPERIMENT_KEY);

/** All that a turn needs, in one query. */
const readHabits = prepared((db, { owner }: { owner: string }) =>
  db.selectNoFrom([
    db.selectFrom("insight_owners").select("learned").where("owner_id", "=", owner).as("learned"),
    experimentIn(db).as("experiment"),
  ]),
);

/** Reads give JSON text. Where `owner` is null they cover everyone. */
export function insightQueries(sql: Sql) {
  const { db } = sql;

  function talliesOf(owner: string | null, grain: Grain) {
    const all = db.selectFrom("insight_tallies").where("grain", "=", grain);
    return owner === null ? all : all.where("owner_id", "=", owner);
  }

  return {
    habits: async (owner: string) => (await readHabits(sql, { owner })).rows[0],

    experiment: async () => (await experimentIn(db).executeTakeFirst())?.value ?? null,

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
