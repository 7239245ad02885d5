import { sql } from "kysely";
import type { MigrationStep } from "./migration";

export const managePeople: MigrationStep = async (db) => {
  const statements = [
    "alter table auth_users add column disabled_at text",
    `create table invitations (
      id text primary key,
      name text not null,
      hash text not null unique,
      created_at text not null,
      expires_at text not null
    )`,
    // Sign-up was open unless the admin had closed it, and is now closed unless opened. An install with accounts keeps its own.
    `insert into settings (owner_id, key, value)
      select 'server', 'sign_up_open', 'true' where exists (select 1 from auth_users)
      on conflict do nothing`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
};
