import { randomUUID } from "node:crypto";
import { sql as raw } from "kysely";
import { AppError } from "@/lib/protocol/app-error";
import type { Attachment } from "@/lib/protocol/attachment";
import type { Sql } from "../database";
import { now } from "../rows";
import { notFound } from "../store-errors";

const COLUMNS = ["id", "name", "media_type", "size", "kind", "notice"] as const;

export type NewAttachment = Omit<Attachment, "id"> & { text: string; data: Uint8Array };

export function attachmentQueries({ db }: Sql, owner: string) {
  const one = (id: string) =>
    db.selectFrom("attachments").select(COLUMNS).where("owner_id", "=", owner).where("id", "=", id);
  const missing = () => notFound("attachment");

  return {
    create: (file: NewAttachment): Promise<Attachment> =>
      db
        .insertInto("attachments")
        .values({ ...file, id: randomUUID(), owner_id: owner, created_at: now() })
        .returning(COLUMNS)
        .executeTakeFirstOrThrow(),

    get: (id: string): Promise<Attachment> => one(id).executeTakeFirstOrThrow(missing),
    withText: (id: string) => one(id).select("text").executeTakeFirstOrThrow(missing),
    /** Enough of each file's text to hold its title. */
    openings: (ids: string[]) =>
      db
        .selectFrom("attachments")
        .select(["id", "name", raw<string>`substr(text, 1, 300)`.as("opening")])
        .where("owner_id", "=", owner)
        .where("id", "in", ids)
        .execute(),
    withData: (id: string) => one(id).select("data").executeTakeFirstOrThrow(missing),

    /** From now on it is kept, exported and erased with the conversation. */
    async attach(id: string, conversationId: string): Promise<void> {
      await db
        .updateTable("attachments")
        .set({ conversation_id: conversationId })
        .where("owner_id", "=", owner)
        .where("id", "=", id)
        .where((row) => row.or([row("conversation_id", "is", null), row("conversation_id", "=", conversationId)]))
        .returning("id")
        .executeTakeFirstOrThrow(
          () => new AppError("invalid_request", "That file was sent in another conversation. Attach it again."),
        );
    },
  };
}
