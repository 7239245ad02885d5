import { Migrator, sql, type Kysely } from "kysely";
import { AppError } from "@/lib/protocol/app-error";
import type { Sql } from "../database";
import { createChatTables } from "./001-chat";
import { createSearchIndex } from "./002-search";
import { createAccountTables } from "./003-accounts";
import { createInsightTables } from "./004-insights";
import { managePeople } from "./005-people";
import { createRateLimits } from "./006-rate-limits";
import { createToolTables } from "./007-tools";
import { indexSigns } from "./008-search-signs";
import { createResponseTable } from "./009-responses";
import { storeParts } from "./010-parts";
import type { MigrationStep } from "./migration";

const STEPS: Record<string, MigrationStep> = {
  "001-chat": createChatTables,
  "002-search": createSearchIndex,
  "003-accounts": createAccountTables,
  "004-insights": createInsightTables,
  "005-people": managePeople,
  "006-rate-limits": createRateLimits,
  "007-tools": createToolTables,
  "008-search-signs": indexSigns,
  "009-responses": createResponseTable,
  "010-parts": storeParts,
};

export function refuseNewer(applied: string[]): void {
  const unknown = applied.find((name) => !Object.hasOwn(STEPS, name));
  if (unknown === undefined) return;
  throw new AppError(
    "unavailable",
    `The database was written by a newer version of Askback (migration ${unknown}), and has not been changed. ` +
      "Upgrade Askback, or restore a backup made by this version.",
  );
}

async function appliedOnPostgres({ db }: Sql): Promise<string[]> {
  const table = await sql<{ found: string | null }>`select to_regclass('kysely_migration') as found`.execute(db);
  if (!table.rows[0]?.found) return [];
  return (await sql<{ name: string }>`select name from kysely_migration`.execute(db)).rows.map((row) => row.name);
}

async function runSteps({ db, dialect }: Sql): Promise<void> {
  const migrations = Object.entries(STEPS).map(
    ([name, step]) => [name, { up: (tx: Kysely<unknown>) => step(tx, dialect) }] as const,
  );
  const provider = { getMigrations: () => Promise.resolve(Object.fromEntries(migrations)) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error instanceof Error ? error : new Error("A migration failed.", { cause: error });
}

/** Runs the missing steps, all or none. Two servers may do it at once. */
export async function migrate(database: Sql): Promise<void> {
  // Kysely takes a lock and a transaction itself on PostgreSQL, but not on SQLite.
  if (database.dialect === "sqlite") return database.transaction(runSteps);
  refuseNewer(await appliedOnPostgres(database));
  return runSteps(database);
}
