import type { UserLocation } from "@/lib/protocol/civic";
import type { SubjectLineResponse } from "@/lib/protocol/civic-draft";
import type { Question } from "@/lib/protocol/question";
import type { Sql } from "../database";
import { now } from "../rows";
import { notFound } from "../store-errors";

/** A call to /api/subject-line, and what it was asked. */
export interface Interaction {
  complaint: string;
  user_location?: UserLocation;
  address?: string;
  questions: Question[];
}

export function civicInteractionQueries({ db }: Sql, owner: string) {
  async function get(id: string) {
    const { request, result } = await db
      .selectFrom("civic_interactions")
      .select(["request", "result"])
      .where("owner_id", "=", owner)
      .where("id", "=", id)
      .executeTakeFirstOrThrow(() => notFound("interaction_id"));
    return {
      interaction: JSON.parse(request) as Interaction,
      result: result === null ? null : (JSON.parse(result) as SubjectLineResponse),
    };
  }

  return {
    get,

    async create(id: string, interaction: Interaction, result?: SubjectLineResponse): Promise<void> {
      const row = { id, request: JSON.stringify(interaction), result: result && JSON.stringify(result) };
      await db
        .insertInto("civic_interactions")
        .values({ ...row, owner_id: owner, created_at: now() })
        .execute();
    },

    /** The first result stands. `first` says whether this was it. */
    async finish(id: string, result: SubjectLineResponse): Promise<{ result: SubjectLineResponse; first: boolean }> {
      const { numUpdatedRows } = await db
        .updateTable("civic_interactions")
        .set({ result: JSON.stringify(result) })
        .where("owner_id", "=", owner)
        .where("id", "=", id)
        .where("result", "is", null)
        .executeTakeFirst();
      return { result: (await get(id)).result ?? result, first: numUpdatedRows > 0n };
    },
  };
}
