import type { ModelResponse, WholeItem } from "@/lib/protocol/responses";
import type { Sql } from "../database";
import { now } from "../rows";
import { notFound } from "../store-errors";

const IDS_AT_ONCE = 1000;

/** A reply of `/v1/responses`, and the input that its own request added to the conversation. */
export interface KeptResponse {
  response: ModelResponse;
  input: WholeItem[];
}

export function responseQueries(sql: Sql, owner: string) {
  async function find(id: string): Promise<KeptResponse | undefined> {
    const row = await sql.db
      .selectFrom("responses")
      .select("data")
      .where("owner_id", "=", owner)
      .where("id", "=", id)
      .executeTakeFirst();
    return row && (JSON.parse(row.data) as KeptResponse);
  }

  return {
    find,

    async get(id: string): Promise<ModelResponse> {
      const kept = await find(id);
      if (!kept) throw notFound("response");
      return kept.response;
    },

    /** The responses that it `used` are kept as long as it is, so a living conversation never loses its start. */
    keep: (kept: KeptResponse, used: string[]) =>
      sql.transaction(async ({ db }): Promise<void> => {
        const used_at = now();
        const row = { id: kept.response.id, owner_id: owner, data: JSON.stringify(kept), used_at };
        await db.insertInto("responses").values(row).execute();
        for (let at = 0; at < used.length; at += IDS_AT_ONCE) {
          await db
            .updateTable("responses")
            .set({ used_at })
            .where("owner_id", "=", owner)
            .where("id", "in", used.slice(at, at + IDS_AT_ONCE))
            // Once a day is enough, and spares a long conversation from writing all of its rows on every turn.
            .where("used_at", "<", used_at.slice(0, "YYYY-MM-DD".length))
            .execute();
        }
      }),

    async remove(id: string): Promise<void> {
      await sql.db
        .deleteFrom("responses")
        .where("owner_id", "=", owner)
        .where("id", "=", id)
        .returning("id")
        .executeTakeFirstOrThrow(() => notFound("response"));
    },
  };
}
