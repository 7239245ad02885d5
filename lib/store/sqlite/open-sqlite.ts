import { mkdirSync } from "node:fs";
import path from "node:path";
import { insideTransaction, type Database } from "../database";
import { refuseNewer } from "../migrations/migrate";
import type { Connection } from "./connection";
import { explainSqliteError } from "./explain-sqlite-error";
import { groupCommit } from "./group-commit";
import { kyselyOver } from "./kysely-over";
import { openConnection } from "./open-connection";
import { statementCache } from "./statement-cache";

export const sqliteFile = (dataDir: string) => path.join(dataDir, "askback.db");

function appliedMigrations(connection: Connection): string[] {
  const rowsOf = (sql: string) => connection.prepare(sql).run().rows;
  if (rowsOf("select 1 from sqlite_master where name = 'kysely_migration'").length === 0) return [];
  return rowsOf("select name from kysely_migration").map(({ name }) => String(name));
}

/** Reads have a connection of their own, so they never see a write that is not yet on disk. */
function connect(dataDir: string) {
  let writer: Connection | undefined;
  try {
    // It can hold a model server's key.
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    writer = openConnection(sqliteFile(dataDir));
    refuseNewer(appliedMigrations(writer));
    for (const pragma of [
      "journal_mode = WAL",
      "synchronous = FULL",
      "foreign_keys = ON",
      "temp_store = MEMORY",
      // 16 MB, as better-sqlite3 has it. Node's 2 MB would not hold what one batch of an import writes.
      "cache_size = -16000",
      "busy_timeout = 0",
    ]) {
      writer.exec(`pragma ${pragma}`);
    }
    return { writer, reader: openConnection(sqliteFile(dataDir), { lockWaitMs: 200 }) };
  } catch (error) {
    writer?.close();
    throw explainSqliteError(error);
  }
}

export function openSqlite(dataDir: string): Database {
  const { writer, reader } = connect(dataDir);
  const reads = statementCache(reader);
  const writes = statementCache(writer);
  const commits = groupCommit(writer);
  const inTransaction = insideTransaction(
    "sqlite",
    kyselyOver((query) => writes.run(query)),
  );

  return {
    dialect: "sqlite",
    db: kyselyOver((query) => (reads.isRead(query) ? reads.run(query) : commits.write(() => writes.run(query)))),
    transaction: (work) => commits.write(() => work(inTransaction)),
    // One server owns a SQLite file, so there is nobody to tell.
    bus: { publish() {}, subscribe: () => () => {}, attend() {} },
    async close() {
      await commits.idle();
      reader.close();
      writer.close();
    },
  };
}
