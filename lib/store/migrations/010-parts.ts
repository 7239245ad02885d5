import { sql } from "kysely";
import type { Metadata } from "@/lib/protocol/flat/flat";
import { unflatten } from "@/lib/protocol/flat/unflatten";
import type { Message } from "@/lib/protocol/message";
import type { MigrationStep } from "./migration";

const AT_ONCE = 100;

interface Row {
  id: string;
  role: Message["role"];
  content: string;
  metadata: string;
}

function converted({ id, role, content, metadata }: Row) {
  const { request_id, mode, parts } = unflatten({ role, content, metadata: JSON.parse(metadata) as Metadata });
  return sql`(${id}, ${request_id}, ${mode}, ${JSON.stringify(parts)})`;
}

/**
 * A message was a text and a set of optional fields. It becomes a list of parts, in the column that held the fields.
 * Its words stay the same, so the search index is left alone. `unflatten` always gives the newest shape of parts, so a
 * later step that reshapes them must pass over those that have it already.
 */
export const storeParts: MigrationStep = async (db) => {
  await sql`alter table messages add column request_id text`.execute(db);
  await sql`alter table messages add column mode text`.execute(db);
  for (let after: string | undefined = ""; after !== undefined;) {
    const { rows }: { rows: Row[] } = await sql<Row>`select id, role, content, metadata from messages
      where id > ${after} order by id limit ${sql.lit(AT_ONCE)}`.execute(db);
    if (rows.length === 0) break;
    // PostgreSQL keeps a dropped column's data on disk, so the text is emptied first.
    await sql`with made (id, request_id, mode, parts) as (values ${sql.join(rows.map(converted))})
      update messages set request_id = made.request_id, mode = made.mode, metadata = made.parts, content = ''
      from made where messages.id = made.id`.execute(db);
    after = rows.at(-1)?.id;
  }
  await sql`alter table messages drop column content`.execute(db);
  await sql`alter table messages rename column metadata to parts`.execute(db);
};
