import { randomUUID } from "node:crypto";
import { sql, type Kysely } from "kysely";
import type { Sql } from "@/lib/store/database";
import { storeParts } from "@/lib/store/migrations/010-parts";
import { LOCAL_OWNER, storeFor } from "@/lib/store/store";
import { backToFlat } from "@/tests/support/back-to-flat";
import { openTestDatabase } from "@/tests/support/test-database";
import type { BenchRow } from "./bench-row";
import { elapsed, repeat } from "./measure";

const THREADS = 400;
const MESSAGES_EACH = 500;
const TEXT = "A line of an answer, with a few words.\n".repeat(25);

async function addFlatThread(database: Sql): Promise<void> {
  const fields = { id: randomUUID(), title: "Old", mode: "chat", workspace_id: null } as const;
  const { id, created_at } = (await storeFor(database, LOCAL_OWNER).messages.append(fields, undefined, []))
    .conversation;
  const metadata = JSON.stringify({ request_id: id, mode: "chat", task: { mode: "chat", answers: [] }, model: "m" });
  const rows = Array.from(
    { length: MESSAGES_EACH },
    (_, n) =>
      sql`(${randomUUID()}, ${LOCAL_OWNER}, ${id}, ${n + 1}, ${n}, 'assistant', 'complete', ${created_at}, ${metadata}, ${TEXT})`,
  );
  await sql`insert into messages (id, owner_id, conversation_id, position, depth, role, status, created_at, metadata, content)
    values ${sql.join(rows)}`.execute(database.db);
}

/** Turns the flat messages of an earlier release into parts: on SQLite, or on the server in TEST_DATABASE_URL. */
export async function benchMigration(): Promise<BenchRow[]> {
  const database = await openTestDatabase();
  try {
    await backToFlat(database);
    await repeat(THREADS, () => addFlatThread(database));
    const peakBefore = process.resourceUsage().maxRSS;
    const ms = await elapsed(() => database.transaction((tx) => storeParts(tx.db as Kysely<unknown>, tx.dialect)));
    return [
      { measure: `Converting ${THREADS * MESSAGES_EACH} messages`, value: ms / 1000, unit: "s" },
      { measure: "Growth of peak RSS", value: (process.resourceUsage().maxRSS - peakBefore) / 1024, unit: "MiB" },
    ];
  } finally {
    await database.close();
  }
}
