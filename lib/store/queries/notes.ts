import { randomUUID } from "node:crypto";
import { sql as raw } from "kysely";
import type { Note } from "@/lib/protocol/workspace";
import type { Sql } from "../database";
import { now } from "../rows";
import { notFound } from "../store-errors";
import { workspaceQueries } from "./workspaces";

const HEAD = ["id", "workspace_id", "title", "created_at", "updated_at"] as const;
const COLUMNS = [...HEAD, "body"] as const;
type Text = Pick<Note, "title" | "body">;

export function noteQueries(sql: Sql, owner: string) {
  const { db } = sql;
  const mine = () => db.selectFrom("notes").where("owner_id", "=", owner);
  const inWorkspace = (id: string) => mine().select(COLUMNS).where("workspace_id", "=", id);
  const missing = () => notFound("note");

  return {
    async list(workspaceId: string): Promise<Note[]> {
      await workspaceQueries(sql, owner).get(workspaceId);
      return inWorkspace(workspaceId).orderBy("created_at").orderBy("title").execute();
    },

    recent: (workspaceId: string, limit: number): Promise<Note[]> =>
      inWorkspace(workspaceId).orderBy("updated_at", "desc").orderBy("id").limit(limit).execute(),

    /** Every note in every workspace, with only the start of its body. */
    previews: (): Promise<Note[]> =>
      mine()
        .select([...HEAD, raw<string>`substr(body, 1, 300)`.as("body")])
        .orderBy("title")
        .execute(),

    get: (id: string): Promise<Note> => mine().select(COLUMNS).where("id", "=", id).executeTakeFirstOrThrow(missing),

    async create(workspaceId: string, { title, body }: Text): Promise<Note> {
      await workspaceQueries(sql, owner).get(workspaceId);
      const time = now();
      const note = { id: randomUUID(), workspace_id: workspaceId, title: title.trim(), body };
      return db
        .insertInto("notes")
        .values({ ...note, owner_id: owner, created_at: time, updated_at: time })
        .returning(COLUMNS)
        .executeTakeFirstOrThrow();
    },

    update: (id: string, { title, body }: Partial<Text>): Promise<Note> =>
      db
        .updateTable("notes")
        .set({ title: title?.trim(), body, updated_at: now() })
        .where("id", "=", id)
        .where("owner_id", "=", owner)
        .returning(COLUMNS)
        .executeTakeFirstOrThrow(missing),

    async remove(id: string): Promise<void> {
      await db
        .deleteFrom("notes")
        .where("id", "=", id)
        .where("owner_id", "=", owner)
        .returning("id")
        .executeTakeFirstOrThrow(missing);
    },
  };
}
