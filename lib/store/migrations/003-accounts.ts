import { sql } from "kysely";
import type { MigrationStep } from "./migration";

/** The four `auth_` tables are better-auth's, with the column names and types that it expects. */
export const createAccountTables: MigrationStep = async (db, dialect) => {
  const time = dialect === "sqlite" ? "date" : "timestamptz";
  const flag = dialect === "sqlite" ? "integer" : "boolean";
  const stamps = `"createdAt" ${time} not null, "updatedAt" ${time} not null`;
  const user = '"userId" text not null references auth_users (id) on delete cascade';

  const statements = [
    `create table auth_users (
      id text primary key,
      name text not null,
      email text not null unique,
      "emailVerified" ${flag} not null,
      image text,
      ${stamps}
    )`,
    `create table auth_sessions (
      id text primary key,
      ${user},
      token text not null unique,
      "expiresAt" ${time} not null,
      "ipAddress" text,
      "userAgent" text,
      ${stamps}
    )`,
    'create index auth_sessions_by_user on auth_sessions ("userId")',
    `create table auth_accounts (
      id text primary key,
      ${user},
      "accountId" text not null,
      "providerId" text not null,
      "accessToken" text,
      "refreshToken" text,
      "idToken" text,
      "accessTokenExpiresAt" ${time},
      "refreshTokenExpiresAt" ${time},
      scope text,
      password text,
      ${stamps}
    )`,
    'create index auth_accounts_by_user on auth_accounts ("userId")',
    `create table auth_verifications (
      id text primary key,
      identifier text not null,
      value text not null,
      "expiresAt" ${time} not null,
      ${stamps}
    )`,
    "create index auth_verifications_by_identifier on auth_verifications (identifier)",
    `create table api_keys (
      id text primary key,
      owner_id text not null references auth_users (id) on delete cascade,
      name text not null,
      hash text not null unique,
      hint text not null,
      created_at text not null
    )`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
};
