import type { FactKey } from "@/lib/protocol/question";
import type { Fact } from "@/lib/protocol/workspace";
import type { Sql } from "../database";
import { prepared } from "../prepared";
import { now } from "../rows";
import { notFound } from "../store-errors";

const COLUMNS = ["key", "value", "updated_at"] as const;

const listFacts = prepared((db, { owner }: { owner: string }) =>
  db.selectFrom("facts").select(COLUMNS).where("owner_id", "=", owner).orderBy("key"),
);

export function factQueries(sql: Sql, owner: string) {
  const { db } = sql;
  return {
    list: async (): Promise<Fact[]> => (await listFacts(sql, { owner })).rows,

    remember(key: FactKey, value: string): Promise<Fact> {
      const fact = { value: value.trim(), updated_at: now() };
      return db
        .insertInto("facts")
        .values({ ...fact, key, owner_id: owner })
        .onConflict((conflict) => conflict.columns(["owner_id", "key"]).doUpdateSet(fact))
        .returning(COLUMNS)
        .executeTakeFirstOrThrow();
    },

    async forget(key: FactKey): Promise<void> {
      await db
        .deleteFrom("facts")
        .where("owner_id", "=", owner)
        .where("key", "=", key)
        .returning("key")
        .executeTakeFirstOrThrow(() => notFound("remembered fact"));
    },
  };
}
