import { sql, type Kysely } from "kysely";
import type { Metadata } from "@/lib/protocol/flat/flat";
import { unflatten } from "@/lib/protocol/flat/unflatten";
import type { Message } from "@/lib/protocol/message";
import type { MigrationStep } from "./migration";

const AT_ONCE = 100;

interface FlatRow extends Pick<Message, "id" | "role"> {
  conversation_id: string;
  depth: number;
  position: number;
  content: string;
  metadata: string;
}

const BEFORE = [
  "alter table messages rename to flat_messages",
  `create table messages (
    id text primary key,
    owner_id text not null,
    conversation_id text not null references conversations (id) on delete cascade,
    parent_id text,
    position integer not null,
    depth integer not null,
    role text not null,
    status text not null,
    client_message_id text,
    instance_id text,
    created_at text not null,
    request_id text,
    mode text,
    parts text not null
  )`,
];

const AFTER = [
  "drop table flat_messages",
  "create index messages_by_depth on messages (conversation_id, depth, position)",
  "create unique index messages_by_client_id on messages (owner_id, client_message_id) where client_message_id is not null",
  "create index messages_streaming on messages (instance_id) where instance_id is not null",
];

/** In the order of the index by depth, so that a conversation's rows end up side by side. */
async function rowsAfter(db: Kysely<unknown>, last: FlatRow | undefined): Promise<FlatRow[]> {
  const place = last && sql.join([last.conversation_id, last.depth, last.position]);
  const further =
    last &&
    sql`where (conversation_id, depth, position) >= (${place})
      and (conversation_id, depth, position, id) > (${place}, ${last.id})`;
  const query = sql<FlatRow>`select * from flat_messages ${further ?? sql``}
    order by conversation_id, depth, position, id limit ${sql.lit(AT_ONCE)}`;
  return (await query.execute(db)).rows;
}

function withParts({ content, metadata, ...row }: FlatRow) {
  const { parts, ...request } = unflatten({ role: row.role, content, metadata: JSON.parse(metadata) as Metadata });
  return { ...row, ...request, parts: JSON.stringify(parts) };
}

/**
 * A message was a text and a set of optional fields, and becomes a list of parts. Its words stay the same, so the search
 * index is left alone. The rows go to a new table, since SQLite would keep every page changed in place in memory.
 * `unflatten` gives the newest shape of parts, so a later step that reshapes them must pass over those that have it.
 */
export const storeParts: MigrationStep = async (db) => {
  const target = db as Kysely<{ messages: ReturnType<typeof withParts> }>;
  for (const statement of BEFORE) await sql.raw(statement).execute(db);
  for (let rows = await rowsAfter(db, undefined); rows.length > 0; rows = await rowsAfter(db, rows.at(-1)))
    await target.insertInto("messages").values(rows.map(withParts)).execute();
  for (const statement of AFTER) await sql.raw(statement).execute(db);
};
