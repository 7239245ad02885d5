import { rmSync } from "node:fs";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "@/lib/store/open-database";
import { searchIndex } from "@/lib/store/search/search-index";
import { silentLogger, tempFolder } from "../support/test-database";

test("batches of every size are found at once, and leave the index merging as it did", async () => {
  const dataDir = tempFolder();
  const database = await openDatabase({ dataDir, databaseUrl: undefined }, silentLogger);
  onTestFinished(() => database.close().then(() => rmSync(dataDir, { recursive: true })));

  for (let size = 1; size <= 20; size++) {
    const entries = Array.from({ length: size }, (_, at) => ({
      number: size * 100 + at,
      position: 1,
      text: `n${size}x`,
    }));
    await database.transaction((tx) => searchIndex(tx).putInBulk(entries));
    expect((await searchIndex(database).matches([`n${size}x`])).numbers).toEqual(entries.map(({ number }) => number));
  }
  const { rows } = await sql`select (select count(*) from search_entries_docsize) as entries,
    (select v from search_entries_config where k = 'automerge') as automerge`.execute(database.db);
  expect(rows).toEqual([{ entries: 210, automerge: 4 }]);
});
