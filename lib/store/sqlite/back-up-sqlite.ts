import { existsSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { AppError } from "@/lib/protocol/app-error";
import { codeOf } from "../store-errors";
import type { Connection } from "./connection";
import { explainSqliteError } from "./explain-sqlite-error";
import { openConnection } from "./open-connection";
import { sqliteFile } from "./open-sqlite";

function reading<T>(file: string, read: (connection: Connection) => T): T {
  let connection: Connection | undefined;
  try {
    connection = openConnection(file, { readOnly: true });
    return read(connection);
  } catch (error) {
    throw explainSqliteError(error);
  } finally {
    connection?.close();
  }
}

/** Reads every page of a store, and gives its number of conversations. */
export function checkSqlite(file: string): number {
  return reading(file, (connection) => {
    const firstRow = (sql: string) => connection.prepare(sql).run().rows[0];
    if (firstRow("pragma quick_check")?.quick_check !== "ok")
      throw Object.assign(new Error("Damaged"), { code: "SQLITE_CORRUPT" });
    return Number(firstRow("select count(*) as total from conversations where deleted_at is null")?.total);
  });
}

/** A checked copy of one moment of the store, which may be in use. `target` appears only once it is whole. */
export function backUpSqlite(dataDir: string, target: string): number {
  const source = sqliteFile(dataDir);
  if (!existsSync(source))
    throw new AppError("not_found", `There is no store at ${source}. Check DATA_DIR or --data-dir.`);
  if (existsSync(target)) throw new AppError("conflict", `${target} exists already. Choose a new file.`);

  const partial = `${target}.partial`;
  try {
    writeFileSync(partial, "", { mode: 0o600 });
  } catch (cause) {
    throw new AppError(
      "invalid_request",
      `Cannot write in ${path.dirname(target)} (${codeOf(cause)}). Choose a folder that exists.`,
      { cause },
    );
  }
  try {
    reading(source, (connection) => connection.prepare("vacuum into ?").run([partial]));
    const conversations = checkSqlite(partial);
    renameSync(partial, target);
    return conversations;
  } finally {
    rmSync(partial, { force: true });
  }
}
