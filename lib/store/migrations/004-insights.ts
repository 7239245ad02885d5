import { sql } from "kysely";
import type { MigrationStep } from "./migration";

const OWNER = "owner_id text not null references insight_owners (owner_id) on delete cascade";

/**
 * Everything hangs from the account, so a batch that is written while the account is deleted goes with it. A store is
 * copied in the order of its tables' names, which puts `insight_owners` before the two that refer to it.
 */
export const createInsightTables: MigrationStep = async (db) => {
  const statements = [
    `create table insight_owners (
      owner_id text primary key,
      account_id text references auth_users (id) on delete cascade,
      learned text
    )`,
    `create table insight_requests (
      ${OWNER},
      request_id text not null,
      events text not null,
      primary key (owner_id, request_id)
    )`,
    `create table insight_tallies (
      ${OWNER},
      grain text not null,
      bucket text not null,
      tally text not null,
      primary key (owner_id, grain, bucket)
    )`,
    "create index insight_tallies_by_bucket on insight_tallies (grain, bucket)",
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
};
