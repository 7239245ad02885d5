import type { Sql } from "../database";

/** One JSON value for each key, so that changing one setting never overwrites another. */
export function settingQueries({ db }: Sql, owner: string) {
  return {
    async all(): Promise<Record<string, unknown>> {
      const rows = await db.selectFrom("settings").select(["key", "value"]).where("owner_id", "=", owner).execute();
      return Object.fromEntries(rows.map(({ key, value }) => [key, JSON.parse(value)]));
    },

    /** Of two servers that start at once, the first one's value stands. */
    async setIfMissing(key: string, value: unknown): Promise<void> {
      const row = { owner_id: owner, key, value: JSON.stringify(value) };
      await db
        .insertInto("settings")
        .values(row)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    },

    async set(values: Record<string, unknown>): Promise<void> {
      const rows = Object.entries(values)
        .filter(([, value]) => value !== undefined)
        .map(([key, value]) => ({ owner_id: owner, key, value: JSON.stringify(value) }));
      if (rows.length === 0) return;
      await db
        .insertInto("settings")
        .values(rows)
        .onConflict((conflict) =>
          conflict.columns(["owner_id", "key"]).doUpdateSet((row) => ({ value: row.ref("excluded.value") })),
        )
        .execute();
    },
  };
}
