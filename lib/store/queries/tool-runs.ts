import type { Sql } from "../database";
import type { Tables } from "../tables";

type Row = Tables["tool_runs"];
type Key = Pick<Row, "conversation_id" | "id">;

/** The record of calls that need approval. It stands apart from the messages, so that every branch shares it. */
export function toolRunQueries({ db }: Sql, owner: string) {
  const mine = (where: Partial<Pick<Row, "conversation_id" | "id" | "slot" | "tool">>) =>
    db.selectFrom("tool_runs").where((eb) => eb.and({ ...where, owner_id: owner }));

  return {
    /** A call that is on record already stays as it is. */
    async propose(call: Key & Pick<Row, "slot" | "tool">): Promise<void> {
      await db
        .insertInto("tool_runs")
        .values({ ...call, owner_id: owner, version: 0, state: null })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    },

    find: (key: Key) => mine(key).select(["version", "state"]).executeTakeFirst(),

    /** False if someone else has changed it since `version` was read. */
    async advance(key: Key, version: number, state: string | null): Promise<boolean> {
      const { numUpdatedRows } = await db
        .updateTable("tool_runs")
        .set({ state, version: version + 1 })
        .where((eb) => eb.and({ ...key, version, owner_id: owner }))
        .executeTakeFirst();
      return numUpdatedRows > 0n;
    },

    async startedIds(where: Pick<Row, "conversation_id" | "slot" | "tool">): Promise<string[]> {
      return (await mine(where).select("id").where("state", "is not", null).execute()).map(({ id }) => id);
    },
  };
}
