import path from "node:path";
import { AppError } from "@/lib/protocol/app-error";
import type { Settings } from "@/lib/server/settings";
import { backUpSqlite } from "@/lib/store/sqlite/back-up-sqlite";

export function backup({ DATA_DIR, DATABASE_URL }: Settings, file: string): void {
  if (DATABASE_URL)
    throw new AppError(
      "invalid_request",
      "DATABASE_URL is set, so the data is in PostgreSQL. Back it up with pg_dump.",
    );
  const conversations = backUpSqlite(DATA_DIR, path.resolve(file));
  console.log(`Backed up ${conversations} conversations to ${path.resolve(file)}, and checked the copy.`);
}
