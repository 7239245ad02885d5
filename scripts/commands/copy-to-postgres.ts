import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { AppError } from "@/lib/protocol/app-error";
import { createLogger } from "@/lib/server/create-logger";
import type { Settings } from "@/lib/server/settings";
import { copyStore } from "@/lib/store/copy-store";
import type { Database } from "@/lib/store/database";
import { openDatabase } from "@/lib/store/open-database";
import { backUpSqlite } from "@/lib/store/sqlite/back-up-sqlite";
import { sqliteFile } from "@/lib/store/sqlite/open-sqlite";

export async function copyToPostgres(settings: Settings, url = settings.DATABASE_URL): Promise<void> {
  if (!url?.startsWith("postgres"))
    throw new AppError("invalid_request", "Give the database's postgres:// URL, or set DATABASE_URL.");
  const logger = createLogger("silent");
  // Working from a snapshot gives one moment of the store, and leaves the original as it is.
  const snapshot = mkdtempSync(path.join(tmpdir(), "askback-"));
  let source: Database | undefined;
  let target: Database | undefined;
  try {
    backUpSqlite(settings.DATA_DIR, sqliteFile(snapshot));
    source = await openDatabase({ dataDir: snapshot, databaseUrl: undefined }, logger);
    target = await openDatabase({ dataDir: snapshot, databaseUrl: url }, logger);
    for (const [table, count] of Object.entries(await copyStore(source, target)))
      console.log(`${table}: ${count} rows`);
    console.log("Every row was copied and matches. Set DATABASE_URL and start Askback to use it.");
  } finally {
    await Promise.all([source?.close(), target?.close()]);
    rmSync(snapshot, { recursive: true, force: true });
  }
}
