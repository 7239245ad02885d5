import { randomUUID } from "node:crypto";
import type { ApiKey } from "@/lib/protocol/accounts";
import type { Sql } from "../database";
import { now } from "../rows";
import { hashOf, newToken } from "../secret-token";
import { notFound } from "../store-errors";

const COLUMNS = ["id", "name", "hint", "created_at"] as const;

export async function ownerOfApiKey({ db }: Sql, key: string): Promise<string | undefined> {
  return (await db.selectFrom("api_keys").select("owner_id").where("hash", "=", hashOf(key)).executeTakeFirst())
    ?.owner_id;
}

export function apiKeyQueries({ db }: Sql, owner: string) {
  return {
    list: (): Promise<ApiKey[]> =>
      db.selectFrom("api_keys").select(COLUMNS).where("owner_id", "=", owner).orderBy("created_at").execute(),

    /** This is the only time that the key can be read. */
    async create(name: string): Promise<ApiKey & { key: string }> {
      const key = `askback_${newToken()}`;
      const shown = { id: randomUUID(), name: name.trim(), hint: key.slice(-4), created_at: now() };
      await db
        .insertInto("api_keys")
        .values({ ...shown, owner_id: owner, hash: hashOf(key) })
        .execute();
      return { ...shown, key };
    },

    async revoke(id: string): Promise<void> {
      await db
        .deleteFrom("api_keys")
        .where("owner_id", "=", owner)
        .where("id", "=", id)
        .returning("id")
        .executeTakeFirstOrThrow(() => notFound("API key"));
    },
  };
}
