import { randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import { afterAll, beforeAll } from "vitest";
import type { Sql } from "@/lib/store/database";
import { storeFor } from "@/lib/store/store";
import { createTransfer } from "@/lib/transfer/create-transfer";
import { openTestDatabase } from "../support/test-database";

const TABLES = ["workspaces", "notes", "conversations", "messages", "attachments", "facts", "settings"] as const;

/** One database for the file. Each call of the result gives a new person in it, or `owner` through another `sql`. */
export function useStore() {
  let database: Awaited<ReturnType<typeof openTestDatabase>>;
  beforeAll(async () => void (database = await openTestDatabase()));
  afterAll(() => database.close());

  return (through = (sql: Sql) => sql, owner: string = randomUUID()) => {
    const store = storeFor(database, owner);
    const transfer = createTransfer(through(database), store, database.location.dataDir);
    const start = (file: unknown) =>
      transfer.startImport(
        Readable.from([
          Buffer.from(typeof file === "string" || Buffer.isBuffer(file) ? (file as string) : JSON.stringify(file)),
        ]),
      );
    return {
      store,
      start,
      database,
      import: async (file: unknown) => (await start(file)).result,
      export: () => transfer.exportAll().json(),
      async rowCount() {
        const rows = TABLES.map((table) =>
          database.db.selectFrom(table).select("owner_id").where("owner_id", "=", owner).execute(),
        );
        return (await Promise.all(rows)).flat().length;
      },
    };
  };
}

/** An export with its ids numbered in order of appearance, so that two are equal if their references agree. */
export function withoutIds(exported: object) {
  const seen: string[] = [];
  const json = JSON.stringify(exported, (key, value) =>
    key === "origin" || key === "exported_at" ? undefined : value,
  );
  return JSON.parse(
    json.replace(
      /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g,
      (id) => `#${seen.includes(id) ? seen.indexOf(id) : seen.push(id) - 1}`,
    ),
  );
}
