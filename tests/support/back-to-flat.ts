import { sql } from "kysely";
import type { Sql } from "@/lib/store/database";

const CHANGES = [
  "drop column request_id",
  "drop column mode",
  "rename column parts to metadata",
  "add column content text not null default ''",
];

/** Gives an empty store the table of messages that releases had before parts. */
export async function backToFlat({ db }: Sql): Promise<void> {
  for (const change of CHANGES) await sql.raw(`alter table messages ${change}`).execute(db);
}
