import { sql } from "kysely";
import type { MigrationStep } from "./migration";

/**
 * By default FTS5 writes a segment for each 1 MB of terms, and rewrites segments whenever there are four of one size.
 * With these settings an import's batch makes one segment, and each term is rewritten less often.
 */
export const mergeSearchLess: MigrationStep = async (db, dialect) => {
  if (dialect !== "sqlite") return;
  for (const [setting, value] of Object.entries({ hashsize: 8 * 2 ** 20, automerge: 8 }))
    await sql`insert into search_entries (search_entries, rank) values (${setting}, ${sql.lit(value)})`.execute(db);
};
