import { readFileSync, writeFileSync } from "node:fs";
import { sql } from "kysely";
import { afterEach, beforeEach, expect, test } from "vitest";
import { openDatabase } from "@/lib/store/open-database";
import { openConnection } from "@/lib/store/sqlite/open-connection";
import { sqliteFile } from "@/lib/store/sqlite/open-sqlite";
import { storeFor } from "@/lib/store/store";
import { storeCheck } from "@/lib/store/store-check";
import { freshLocation, silentLogger } from "../support/test-database";

let location;
beforeEach(async () => (location = await freshLocation(null)));
afterEach(() => location.remove());
const open = () => openDatabase(location, silentLogger);

test("a full disk refuses the write and says so, as does health, keeps what was there, and recovers", async () => {
  const database = await open();
  const store = storeFor(database, "me");
  const { id } = await store.workspaces.create("Kept");
  // SQLite reports this cap with the same error as a disk with no room.
  const cap = (pages) => database.transaction(({ db }) => sql.raw(`pragma max_page_count = ${pages}`).execute(db));
  const note = { title: "Big", body: "x".repeat(200_000) };

  await cap(1);
  await expect(store.notes.create(id, note)).rejects.toMatchObject({
    status: 507,
    message: expect.stringContaining("disk is full"),
  });
  expect(await store.notes.list(id)).toEqual([]);
  const checkHealth = storeCheck(database);
  await expect(checkHealth()).rejects.toMatchObject({ code: "storage_full" });

  await cap(1_000_000);
  await checkHealth();
  expect(await store.notes.create(id, note)).toMatchObject({ title: "Big" });
  await database.close();
});

test("a database from a newer version is refused, and not changed", async () => {
  await (await open()).close();
  const other = openConnection(sqliteFile(location.dataDir));
  other.prepare("insert into kysely_migration values ('999-future', '2099-01-01')").run();
  other.close();
  const before = readFileSync(sqliteFile(location.dataDir));

  await expect(open()).rejects.toThrow("newer version of Askback");
  expect(readFileSync(sqliteFile(location.dataDir)).equals(before)).toBe(true);
});

test("a damaged database is refused, and not replaced", async () => {
  const rubbish = "This is not a database. ".repeat(500);
  writeFileSync(sqliteFile(location.dataDir), rubbish);
  await expect(open()).rejects.toThrow("damaged. Restore a backup");
  expect(readFileSync(sqliteFile(location.dataDir), "utf8")).toBe(rubbish);
});
