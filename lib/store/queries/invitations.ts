import { randomUUID } from "node:crypto";
import type { Invitation } from "@/lib/protocol/accounts";
import { LIMITS } from "@/lib/protocol/limits";
import type { Sql } from "../database";
import { now } from "../rows";
import { hashOf, newToken } from "../secret-token";
import { notFound } from "../store-errors";

const COLUMNS = ["id", "name", "created_at", "expires_at"] as const;
const DAY_MS = 24 * 3600 * 1000;

export function invitationQueries({ db }: Sql) {
  const unused = () => db.selectFrom("invitations").select(COLUMNS).where("expires_at", ">", now());

  return {
    list: (): Promise<Invitation[]> => unused().orderBy("created_at").execute(),

    /** This is the only time that the token can be read. */
    async create(name: string): Promise<Invitation & { token: string }> {
      await db.deleteFrom("invitations").where("expires_at", "<=", now()).execute();
      const token = newToken();
      const expires_at = new Date(Date.now() + LIMITS.invitationDays * DAY_MS).toISOString();
      const shown = { id: randomUUID(), name: name.trim(), created_at: now(), expires_at };
      await db
        .insertInto("invitations")
        .values({ ...shown, hash: hashOf(token) })
        .execute();
      return { ...shown, token };
    },

    holds: async (token: string) => (await unused().where("hash", "=", hashOf(token)).execute()).length > 0,

    /** True for only one of all who bring the same token, at any server. */
    async spend(token: string): Promise<boolean> {
      const spent = await db
        .deleteFrom("invitations")
        .where("hash", "=", hashOf(token))
        .where("expires_at", ">", now())
        .returning("id")
        .execute();
      return spent.length > 0;
    },

    async revoke(id: string): Promise<void> {
      await db
        .deleteFrom("invitations")
        .where("id", "=", id)
        .returning("id")
        .executeTakeFirstOrThrow(() => notFound("invitation"));
    },
  };
}
