import { setImmediate, setTimeout } from "node:timers/promises";
import { codeOf } from "../store-errors";
import type { Connection } from "./connection";
import { explainSqliteError } from "./explain-sqlite-error";

const LOCK_WAIT_MS = 3000;

interface Write {
  /** Does the work, and returns how to tell its caller once the commit is on disk. */
  run(): Promise<() => void>;
  fail(error: unknown): void;
}

/**
 * A commit waits for the disk, so the writes that arrive together share one. Each has its own savepoint, and can fail
 * alone.
 */
export function groupCommit(connection: Connection) {
  const savepoint = connection.prepare("SAVEPOINT one");
  const release = connection.prepare("RELEASE one");
  let waiting: Write[] = [];
  let draining: Promise<void> | undefined;

  // SQLite's own busy time-out would hold up the event loop.
  async function begin(): Promise<void> {
    for (const deadline = Date.now() + LOCK_WAIT_MS; ; await setTimeout(20)) {
      try {
        connection.exec("BEGIN IMMEDIATE");
        return;
      } catch (error) {
        if (!codeOf(error).startsWith("SQLITE_BUSY") || Date.now() > deadline) throw error;
      }
    }
  }

  async function attempt(write: Write): Promise<() => void> {
    savepoint.run();
    try {
      const acknowledge = await write.run();
      release.run();
      return acknowledge;
    } catch (error) {
      // A full disk or an I/O error rolls the whole group back.
      if (!connection.inTransaction()) throw error;
      connection.exec("ROLLBACK TO one; RELEASE one");
      return () => write.fail(error);
    }
  }

  async function commit(group: Write[]): Promise<void> {
    try {
      await begin();
      const outcomes = [];
      for (const write of group) outcomes.push(await attempt(write));
      connection.exec("COMMIT");
      for (const tell of outcomes) tell();
    } catch (error) {
      for (const write of group) write.fail(error);
      if (connection.inTransaction()) connection.exec("ROLLBACK");
    }
  }

  async function drain(): Promise<void> {
    try {
      while (waiting.length > 0) {
        await setImmediate();
        const group = waiting;
        waiting = [];
        await commit(group);
      }
    } finally {
      draining = undefined;
    }
  }

  return {
    write: <T>(work: () => T | Promise<T>) =>
      new Promise<T>((resolve, reject) => {
        waiting.push({
          async run() {
            const result = await work();
            return () => resolve(result);
          },
          fail: (error) => reject(explainSqliteError(error)),
        });
        draining ??= drain();
      }),
    idle: async () => await draining,
  };
}
