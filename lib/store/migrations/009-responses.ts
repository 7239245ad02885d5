import { sql } from "kysely";
import type { MigrationStep } from "./migration";

export const createResponseTable: MigrationStep = async (db) => {
  const statements = [
    `create table responses (
      owner_id text not null,
      id text not null,
      used_at text not null,
      data text not null,
      primary key (owner_id, id)
    )`,
    "create index responses_by_use on responses (used_at)",
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
};
