import { sql } from "kysely";
import type { MigrationStep } from "./migration";

/** SQLite has one server, which counts in memory. The table is unlogged, so that counting never waits for the disk. */
export const createRateLimits: MigrationStep = async (db, dialect) => {
  if (dialect === "sqlite") return;
  await sql`create unlogged table rate_limits (
    key text primary key,
    ends_at timestamptz not null,
    count integer not null
  )`.execute(db);
};
