export interface Statement {
  /** It changes nothing, so it need not wait for a commit. */
  isRead(): boolean;
  run(parameters?: unknown[]): { rows: Record<string, unknown>[]; changes?: number };
}

/** What the store needs of a SQLite driver. An error's `code` is SQLite's name for it, such as `SQLITE_FULL`. */
export interface Connection {
  exec(sql: string): void;
  prepare(sql: string): Statement;
  inTransaction(): boolean;
  close(): void;
}

export type Driver = (file: string, options: { readOnly: boolean }) => Connection;
