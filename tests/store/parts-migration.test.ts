import { copyFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { flatten } from "@/lib/protocol/flat/flatten";
import { storeParts } from "@/lib/store/migrations/010-parts";
import { toStoredMessage } from "@/lib/store/rows";
import { openConnection } from "@/lib/store/sqlite/open-connection";
import { backToFlat } from "../support/back-to-flat";
import { openTestDatabase } from "../support/test-database";

const RELEASES = "tests/fixtures/releases";
/** Enough for several of the migration's batches. */
const COPIES = 12;

function releasedRows(release, folder) {
  const copy = path.join(folder, "released.db");
  copyFileSync(path.join(RELEASES, release, "askback.db"), copy);
  const connection = openConnection(copy);
  const rowsOf = (table) => connection.prepare(`select * from ${table}`).run().rows;
  const rows = { conversations: rowsOf("conversations"), messages: rowsOf("messages") };
  connection.close();
  return rows;
}

// Later releases store parts already.
test.each(["0.1.0", "f24bfe0", "548991b"])(
  "each message of release %s has the same text and fields as parts",
  async (release) => {
    const { db, dialect, location, transaction, close } = await openTestDatabase();
    onTestFinished(close);
    const { conversations, messages } = releasedRows(release, location.dataDir);
    const before = messages.flatMap((row) =>
      Array.from({ length: COPIES }, (_, n) => ({ ...row, id: `${n}-${row.id}`, client_message_id: null })),
    );
    await transaction(backToFlat);
    await db
      .insertInto("conversations")
      .values(conversations.map((row) => ({ ...row, workspace_id: null })))
      .execute();
    await db.insertInto("messages").values(before).execute();

    await transaction((tx) => storeParts(tx.db, dialect));

    const after = (await db.selectFrom("messages").selectAll().execute()).map(toStoredMessage).map((message) => {
      const { request_id, mode, parts, ...row } = message;
      return { ...row, ...flatten(message) };
    });
    const byId = (rows) => Object.fromEntries(rows.map((row) => [row.id, row]));
    expect(before.length).toBeGreaterThan(200);
    expect(byId(after)).toEqual(byId(before.map((row) => ({ ...row, metadata: JSON.parse(row.metadata) }))));
  },
);
