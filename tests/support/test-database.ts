import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import pg from "pg";
import { openDatabase } from "@/lib/store/open-database";

export const silentLogger = { debug() {}, info() {}, warn() {}, error() {} };

export const tempFolder = () => mkdtempSync(path.join(tmpdir(), "askback-test-"));

async function administer(serverUrl: string, statement: string) {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty place for a store: a folder, and with a PostgreSQL server a new database on it too. */
export async function freshLocation(serverUrl = process.env.TEST_DATABASE_URL || null) {
  const dataDir = tempFolder();
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  if (serverUrl) await administer(serverUrl, `create database ${name}`);
  return {
    dataDir,
    databaseUrl: serverUrl ? Object.assign(new URL(serverUrl), { pathname: `/${name}` }).href : undefined,
    async remove() {
      rmSync(dataDir, { recursive: true, force: true });
      if (serverUrl) await administer(serverUrl, `drop database if exists ${name} with (force)`);
    },
  };
}

/** A migrated, empty store: SQLite, or PostgreSQL when TEST_DATABASE_URL is set. Closing it removes it. */
export async function openTestDatabase() {
  const { remove, ...location } = await freshLocation();
  const database = await openDatabase(location, silentLogger);
  return { ...database, location, close: () => database.close().then(remove) };
}
