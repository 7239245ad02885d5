import { randomUUID } from "node:crypto";
import type { Workspace } from "@/lib/protocol/workspace";
import type { Sql } from "../database";
import { now } from "../rows";
import { notFound } from "../store-errors";

const COLUMNS = ["id", "name", "created_at"] as const;

export function workspaceQueries({ db }: Sql, owner: string) {
  const mine = () => db.selectFrom("workspaces").select(COLUMNS).where("owner_id", "=", owner);
  const missing = () => notFound("workspace");

  return {
    list: (): Promise<Workspace[]> => mine().orderBy("created_at").orderBy("name").execute(),

    get: (id: string): Promise<Workspace> => mine().where("id", "=", id).executeTakeFirstOrThrow(missing),

    create: (name: string, id: string = randomUUID()): Promise<Workspace> =>
      db
        .insertInto("workspaces")
        .values({ id, owner_id: owner, name: name.trim(), created_at: now() })
        .returning(COLUMNS)
        .executeTakeFirstOrThrow(),

    rename: (id: string, name: string): Promise<Workspace> =>
      db
        .updateTable("workspaces")
        .set({ name: name.trim() })
        .where("id", "=", id)
        .where("owner_id", "=", owner)
        .returning(COLUMNS)
        .executeTakeFirstOrThrow(missing),

    /** Its notes go with it. Its conversations stay, in no workspace. */
    remove: (id: string): Promise<Workspace> =>
      db
        .deleteFrom("workspaces")
        .where("id", "=", id)
        .where("owner_id", "=", owner)
        .returning(COLUMNS)
        .executeTakeFirstOrThrow(missing),
  };
}
