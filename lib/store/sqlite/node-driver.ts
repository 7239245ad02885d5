import { createRequire } from "node:module";
import type { Driver, Statement } from "./connection";

type Row = Record<string, unknown>;

/** The part of `node:sqlite` in use. Node 20's types, which the project is checked against, lack it. */
interface DatabaseSync {
  isTransaction?: boolean;
  exec(sql: string): void;
  prepare(sql: string): {
    columns(): unknown[];
    all(...parameters: unknown[]): Row[];
    run(...parameters: unknown[]): { changes: bigint };
    setReadBigInts(enabled: boolean): void;
  };
  close(): void;
}
type NodeSqlite = { DatabaseSync: new (file: string, options?: { readOnly: boolean }) => DatabaseSync };

/** Node gives SQLite's result codes as numbers. An extended code has its primary one in the low byte. */
const CODE_NAMES: Record<number, string> = {
  3: "PERM",
  5: "BUSY",
  6: "LOCKED",
  8: "READONLY",
  10: "IOERR",
  11: "CORRUPT",
  13: "FULL",
  14: "CANTOPEN",
  19: "CONSTRAINT",
  26: "NOTADB",
  787: "CONSTRAINT_FOREIGNKEY",
  1555: "CONSTRAINT_PRIMARYKEY",
  2067: "CONSTRAINT_UNIQUE",
};

function namingErrors<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof Error && "errcode" in error && typeof error.errcode === "number")) throw error;
    const name = CODE_NAMES[error.errcode] ?? CODE_NAMES[error.errcode & 0xff] ?? "ERROR";
    throw Object.assign(error, { code: `SQLITE_${name}` });
  }
}

/** As the other drivers give them: an ordinary object, with plain numbers, and bytes as a Buffer. */
function plainRow(found: Row): Row {
  const row = { ...found };
  for (const key in row) {
    const value = row[key];
    if (typeof value === "bigint") row[key] = Number(value);
    else if (value instanceof Uint8Array) row[key] = Buffer.from(value.buffer, value.byteOffset, value.length);
  }
  return row;
}

/** Node binds an empty array with no memory behind it as NULL, so this one is a view of a byte. */
const NO_BYTES = new Uint8Array(new ArrayBuffer(1), 0, 0);
const bindable = (value: unknown) => (value instanceof Uint8Array && value.length === 0 ? NO_BYTES : (value ?? null));

function prepare(database: DatabaseSync, sql: string): Statement {
  const statement = database.prepare(sql);
  // Otherwise every write throws after an insert with a row id above 2^53, as the search index makes.
  statement.setReadBigInts(true);
  const givesRows = statement.columns().length > 0;
  // Node does not expose sqlite3_stmt_readonly. A statement writes if its program opens a write transaction.
  const writes = () =>
    database
      .prepare(`explain ${sql}`)
      .all()
      .some(({ opcode, p2 }) => opcode === "Transaction" && p2 !== 0);
  let isRead: boolean | undefined;
  return {
    isRead: () => (isRead ??= givesRows && !namingErrors(writes)),
    run: (parameters = []) =>
      namingErrors(() => {
        const values = parameters.map(bindable);
        if (givesRows) return { rows: statement.all(...values).map(plainRow) };
        return { rows: [], changes: Number(statement.run(...values).changes) };
      }),
  };
}

/** Some releases warn that the module is experimental, which is nothing that a person can act on. */
function loadQuietly(): NodeSqlite {
  const emitWarning = process.emitWarning.bind(process);
  process.emitWarning = () => {};
  try {
    return createRequire(import.meta.url)("node:sqlite") as NodeSqlite;
  } finally {
    process.emitWarning = emitWarning;
  }
}

/** Node's own SQLite. It throws before Node 22.16, where that is missing or lacks full-text search. */
export function nodeDriver(): Driver {
  const { DatabaseSync } = loadQuietly();
  const probe = new DatabaseSync(":memory:");
  try {
    if (probe.isTransaction === undefined) throw new Error("This node:sqlite is too old.");
    probe.exec("create virtual table probe using fts5(text)");
  } finally {
    probe.close();
  }

  return (file, options) => {
    const database = namingErrors(() => new DatabaseSync(file, options));
    return {
      exec: (sql) => namingErrors(() => database.exec(sql)),
      prepare: (sql) => namingErrors(() => prepare(database, sql)),
      inTransaction: () => database.isTransaction === true,
      close: () => database.close(),
    };
  };
}
