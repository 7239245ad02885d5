import { createRequire } from "node:module";
import type BetterSqlite from "better-sqlite3";
import type { Driver } from "./connection";

/** Loads better-sqlite3, and throws if it is missing or was not compiled for this Node. */
export function addonDriver(): Driver {
  const Database = createRequire(import.meta.url)("better-sqlite3") as typeof BetterSqlite;
  new Database(":memory:").close();

  return (file, { readOnly }) => {
    const database = new Database(file, { readonly: readOnly });
    return {
      exec: (sql) => void database.exec(sql),
      prepare(sql) {
        const statement = database.prepare<[unknown[]], Record<string, unknown>>(sql);
        return {
          isRead: () => statement.readonly,
          run: (parameters = []) =>
            statement.reader
              ? { rows: statement.all(parameters) }
              : { rows: [], changes: statement.run(parameters).changes },
        };
      },
      inTransaction: () => database.inTransaction,
      close: () => void database.close(),
    };
  };
}
