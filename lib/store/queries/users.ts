import type { Sql } from "../database";
import { now } from "../rows";
import { notFound } from "../store-errors";

/** The few columns of better-auth's tables that are read or written without it. */
type AuthTables = {
  auth_users: { id: string; name: string; email: string; disabled_at: string | null };
  auth_sessions: { userId: string };
};

export function userQueries(sql: Sql) {
  const db = sql.db.withTables<AuthTables>();
  const all = () => db.selectFrom("auth_users").select(["id", "name", "email", "disabled_at"]);

  return {
    list: () => all().orderBy("email").execute(),
    get: (id: string) =>
      all()
        .where("id", "=", id)
        .executeTakeFirstOrThrow(() => notFound("account")),
    count: async () =>
      (await db.selectFrom("auth_users").select(db.fn.countAll<number>().as("count")).executeTakeFirstOrThrow()).count,

    /** An API key is a sign-in too, and whoever held one of the others could have made it. */
    async signOutEverywhere(id: string): Promise<void> {
      await db.deleteFrom("auth_sessions").where("userId", "=", id).execute();
      await db.deleteFrom("api_keys").where("owner_id", "=", id).execute();
    },

    async setDisabled(id: string, disabled: boolean): Promise<void> {
      await db
        .updateTable("auth_users")
        .set({ disabled_at: disabled ? now() : null })
        .where("id", "=", id)
        .execute();
    },

    /** Its sessions, passwords and API keys go with it. */
    async remove(id: string): Promise<void> {
      await db.deleteFrom("auth_users").where("id", "=", id).execute();
    },
  };
}
