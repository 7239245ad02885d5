import { sql } from "kysely";
import type { MigrationStep } from "./migration";

const STATEMENTS = {
  sqlite: [
    `create virtual table search_entries using fts5 (
      terms, content = '', contentless_delete = 1, detail = none, tokenize = ascii, prefix = '1 2 3'
    )`,
  ],
  postgres: [
    `create table search_entries (
      number integer not null references conversations (number) on delete cascade,
      position integer not null,
      terms tsvector not null,
      primary key (number, position)
    )`,
    "create index search_entries_by_term on search_entries using gin (terms)",
  ],
};

export const createSearchIndex: MigrationStep = async (db, dialect) => {
  for (const statement of STATEMENTS[dialect]) await sql.raw(statement).execute(db);
};
