import { randomUUID } from "node:crypto";
import { sql as raw } from "kysely";
import type { Note, VersionedNote } from "@/lib/protocol/workspace";
import { textVersion } from "@/lib/runtime/text-version";
import { checkVersion } from "../check-version";
import type { Sql } from "../database";
import { now } from "../rows";
import { notFound } from "../store-errors";
import { workspaceQueries } from "./workspaces";

const HEAD = ["id", "workspace_id", "title", "created_at", "updated_at"] as const;
const COLUMNS = [...HEAD, "body"] as const;
type Text = Pick<Note, "title" | "body">;

const versioned = (note: Note): VersionedNote => ({ ...note, version: textVersion(note.title, note.body) });

export function noteQueries(sql: Sql, owner: string) {
  const { db } = sql;
  const mine = () => db.selectFrom("notes").where("owner_id", "=", owner);
  const inWorkspace = (id: string) => mine().select(COLUMNS).where("workspace_id", "=", id);
  const missing = () => notFound("note");

  return {
    async list(workspaceId: string): Promise<VersionedNote[]> {
      await workspaceQueries(sql, owner).get(workspaceId);
      return (await inWorkspace(workspaceId).orderBy("created_at").orderBy("title").execute()).map(versioned);
    },

    recent: (workspaceId: string, limit: number): Promise<Note[]> =>
      inWorkspace(workspaceId).orderBy("updated_at", "desc").orderBy("id").limit(limit).execute(),

    /** Every note in every workspace, with only the start of its body. */
    previews: (): Promise<Note[]> =>
      mine()
        .select([...HEAD, raw<string>`substr(body, 1, 300)`.as("body")])
        .orderBy("title")
        .execute(),

    get: (id: string): Promise<VersionedNote> =>
      mine().select(COLUMNS).where("id", "=", id).executeTakeFirstOrThrow(missing).then(versioned),

    async create(workspaceId: string, { title, body }: Text): Promise<VersionedNote> {
      await workspaceQueries(sql, owner).get(workspaceId);
      const time = now();
      const note = { id: randomUUID(), workspace_id: workspaceId, title: title.trim(), body };
      return db
        .insertInto("notes")
        .values({ ...note, owner_id: owner, created_at: time, updated_at: time })
        .returning(COLUMNS)
        .executeTakeFirstOrThrow()
        .then(versioned);
    },

    /** With a `version`, it refuses if the note is no longer that one. */
    update: (id: string, { title, body, version }: Partial<Text & { version: string }>): Promise<VersionedNote> =>
      sql.transaction(async ({ db, dialect }) => {
        const read = db.selectFrom("notes").select(COLUMNS).where("id", "=", id).where("owner_id", "=", owner);
        // On SQLite a transaction already keeps every other write out.
        const stored = await (dialect === "postgres" ? read.forUpdate() : read).executeTakeFirstOrThrow(missing);
        const change = { title: title?.trim() ?? stored.title, body: body ?? stored.body, updated_at: now() };
        const note = versioned({ ...stored, ...change });
        if (version !== undefined)
          checkVersion("note", { stored: versioned(stored).version, from: version, to: note.version });
        await db.updateTable("notes").set(change).where("id", "=", id).where("owner_id", "=", owner).execute();
        return note;
      }),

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
