import type { Sql } from "../database";
import type { Tables } from "../tables";

export type Grain = Tables["insight_tallies"]["grain"];

type AuthTables = { auth_users: { id: string } };

const parsed = <T>(rows: { key: string; json: string }[]) =>
  new Map(rows.map(({ key, json }) => [key, JSON.parse(json) as T]));

/**
 * One person's insights, locked until the transaction ends, so that two servers take turns to change them. With
 * `needsAccount`, a person whose account is gone has none.
 */
export async function openLedger({ db }: Sql, owner_id: string, needsAccount: boolean) {
  const account = await db
    .withTables<AuthTables>()
    .selectFrom("auth_users")
    .select("id")
    .where("id", "=", owner_id)
    .executeTakeFirst();
  if (needsAccount && !account) return undefined;

  const account_id = account?.id ?? null;
  const { learned } = await db
    .insertInto("insight_owners")
    .values({ owner_id, account_id })
    .onConflict((conflict) => conflict.column("owner_id").doUpdateSet({ account_id }))
    .returning("learned")
    .executeTakeFirstOrThrow();

  return {
    learned,

    async saveLearned(value: unknown): Promise<void> {
      await db
        .updateTable("insight_owners")
        .set({ learned: JSON.stringify(value) })
        .where("owner_id", "=", owner_id)
        .execute();
    },

    requests: async <T>(ids: string[]) =>
      parsed<T>(
        await db
          .selectFrom("insight_requests")
          .select(["request_id as key", "events as json"])
          .where("owner_id", "=", owner_id)
          .where("request_id", "in", ids)
          .execute(),
      ),

    async saveRequests(requests: Map<string, unknown>): Promise<void> {
      await db
        .insertInto("insight_requests")
        .values([...requests].map(([request_id, events]) => ({ owner_id, request_id, events: JSON.stringify(events) })))
        .onConflict((conflict) =>
          conflict.columns(["owner_id", "request_id"]).doUpdateSet((row) => ({ events: row.ref("excluded.events") })),
        )
        .execute();
    },

    tallies: async <T>(grain: Grain, buckets: string[]) =>
      parsed<T>(
        await db
          .selectFrom("insight_tallies")
          .select(["bucket as key", "tally as json"])
          .where("owner_id", "=", owner_id)
          .where("grain", "=", grain)
          .where("bucket", "in", buckets)
          .execute(),
      ),

    async saveTallies(grain: Grain, tallies: Map<string, unknown>): Promise<void> {
      await db
        .insertInto("insight_tallies")
        .values([...tallies].map(([bucket, tally]) => ({ owner_id, grain, bucket, tally: JSON.stringify(tally) })))
        .onConflict((conflict) =>
          conflict
            .columns(["owner_id", "grain", "bucket"])
            .doUpdateSet((row) => ({ tally: row.ref("excluded.tally") })),
        )
        .execute();
    },
  };
}

export type Ledger = NonNullable<Awaited<ReturnType<typeof openLedger>>>;
