import type { Kysely } from "kysely";
import type { Tables } from "./tables";

export type DialectName = "sqlite" | "postgres";

/** A database, or a transaction in one. A write is on disk when its promise settles. */
export interface Sql {
  dialect: DialectName;
  db: Kysely<Tables>;
  /**
   * All of `work` or none of it. Inside a transaction it joins that one. On SQLite every other write waits meanwhile, so
   * `work` may await only its own queries.
   */
  transaction<T>(work: (sql: Sql) => Promise<T>): Promise<T>;
}

export type Signal = { type: "stop" | "changed"; messageId: string } | { type: "model_server_changed" };

/** Tells the other servers on the same database. A signal can be missed, so none is the only way to learn something. */
export interface Bus {
  publish(signal: Signal): void;
  subscribe(listener: (signal: Signal) => void): () => void;
  /** Shows this server as present for as long as its connection is open, even while it is too busy to say so. */
  attend(instanceId: string): void;
}

export interface Database extends Sql {
  bus: Bus;
  close(): Promise<void>;
}

export function insideTransaction(dialect: DialectName, db: Kysely<Tables>): Sql {
  const sql: Sql = { dialect, db, transaction: (work) => work(sql) };
  return sql;
}
