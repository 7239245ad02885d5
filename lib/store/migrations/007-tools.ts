import { sql } from "kysely";
import type { MigrationStep } from "./migration";

export const createToolTables: MigrationStep = async (db) => {
  const statements = [
    "alter table conversations add column tools_off text",
    `create table tool_runs (
      conversation_id text not null references conversations (id) on delete cascade,
      id text not null,
      owner_id text not null,
      slot text not null,
      tool text not null,
      version integer not null,
      state text,
      primary key (conversation_id, id)
    )`,
    "create index tool_runs_by_owner on tool_runs (owner_id)",
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
};
