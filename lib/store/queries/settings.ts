import { textVersion } from "@/lib/runtime/text-version";
import { changedElsewhere, checkVersion } from "../check-version";
import type { Sql } from "../database";
import { prepared } from "../prepared";

const listSettings = prepared((db, { owner }: { owner: string }) =>
  db.selectFrom("settings").select(["key", "value"]).where("owner_id", "=", owner),
);

/** One JSON value for each key, so that changing one setting never overwrites another. */
export function settingQueries(sql: Sql, owner: string) {
  const { db } = sql;
  return {
    async all(): Promise<Record<string, unknown>> {
      const { rows } = await listSettings(sql, { owner });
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

    /** Refuses if the stored instructions are no longer those of `version`. */
    async replaceInstructions(text: string, version: string): Promise<void> {
      const key = { owner_id: owner, key: "instructions" };
      const row = await db
        .selectFrom("settings")
        .select("value")
        .where((eb) => eb.and(key))
        .executeTakeFirst();
      const before = row?.value ?? JSON.stringify("");
      const what = "instructions";
      checkVersion(what, { stored: textVersion(String(JSON.parse(before))), from: version, to: textVersion(text) });
      const value = JSON.stringify(text);
      await db
        .insertInto("settings")
        .values({ ...key, value })
        // Another save can land between the read and this write.
        .onConflict((conflict) =>
          conflict.columns(["owner_id", "key"]).doUpdateSet({ value }).where("settings.value", "in", [before, value]),
        )
        .returning("key")
        .executeTakeFirstOrThrow(() => changedElsewhere(what));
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
