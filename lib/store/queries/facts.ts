import type { FactKey } from "@/lib/protocol/question";
import type { Fact } from "@/lib/protocol/workspace";
import type { Sql } from "../database";
import { now } from "../rows";
import { notFound } from "../store-errors";

const COLUMNS = ["key", "value", "updated_at"] as const;

export function factQueries({ db }: Sql, owner: string) {
  return {
    list: (): Promise<Fact[]> =>
      db.selectFrom("facts").select(COLUMNS).where("owner_id", "=", owner).orderBy("key").execute(),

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
