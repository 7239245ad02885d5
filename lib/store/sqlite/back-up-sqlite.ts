import { existsSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import Connection from "better-sqlite3";
import { AppError } from "@/lib/protocol/app-error";
import { codeOf } from "../store-errors";
import { explainSqliteError } from "./explain-sqlite-error";
import { sqliteFile } from "./open-sqlite";

function reading<T>(file: string, read: (connection: Connection.Database) => T): T {
  let connection: Connection.Database | undefined;
  try {
    connection = new Connection(file, { readonly: true, fileMustExist: true });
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
    if (connection.pragma("quick_check", { simple: true }) !== "ok")
      throw Object.assign(new Error("Damaged"), { code: "SQLITE_CORRUPT" });
    return Number(connection.prepare("select count(*) from conversations where deleted_at is null").pluck().get());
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
    reading(source, (connection) => connection.prepare("vacuum into ?").run(partial));
    const conversations = checkSqlite(partial);
    renameSync(partial, target);
    return conversations;
  } finally {
    rmSync(partial, { force: true });
  }
}
