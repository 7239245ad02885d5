import type { Logger } from "@/lib/runtime/logger";
import type { Database } from "./database";
import { migrate } from "./migrations/migrate";

export interface DatabaseLocation {
  dataDir: string;
  databaseUrl: string | undefined;
}

/** Opens PostgreSQL if there is a URL and SQLite if not, and brings it up to this version. */
export async function openDatabase({ dataDir, databaseUrl }: DatabaseLocation, logger: Logger): Promise<Database> {
  const database = databaseUrl
    ? (await import("./postgres/open-postgres")).openPostgres(databaseUrl, logger)
    : (await import("./sqlite/open-sqlite")).openSqlite(dataDir);
  try {
    await migrate(database);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
