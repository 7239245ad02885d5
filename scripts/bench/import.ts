import { randomUUID } from "node:crypto";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { Readable } from "node:stream";
import { LOCAL_OWNER, storeFor } from "@/lib/store/store";
import { createTransfer } from "@/lib/transfer/create-transfer";
import { openTestDatabase } from "@/tests/support/test-database";
import type { BenchRow } from "./bench-row";
import { words } from "./fill-store";
import { elapsed } from "./measure";

const FILE_BYTES = 100e6;
const CHUNK_BYTES = 64 * 1024;
const MESSAGES = 12;

/** Requests of 25 words and answers of 250, in ChatGPT's format. One answer in three has an emoji, as real ones do. */
function chatGptConversation() {
  const ids = Array.from({ length: MESSAGES }, () => randomUUID());
  const nodes = ids.map((id, n) => {
    const text = n % 2 === 0 ? words(25) : `## ${words(5)}\n\n${words(245)}${n % 3 === 0 ? " 🙂" : "."}`;
    const message = {
      id,
      author: { role: n % 2 === 0 ? "user" : "assistant", name: null, metadata: {} },
      create_time: 1.7e9 + n,
      content: { content_type: "text", parts: [text] },
      status: "finished_successfully",
      metadata: { model_slug: "gpt-4o" },
      recipient: "all",
    };
    return [id, { id, message, parent: ids[n - 1] ?? null, children: ids.slice(n + 1, n + 2) }] as const;
  });
  const mapping = Object.fromEntries(nodes);
  return { id: randomUUID(), title: words(5), create_time: 1.7e9, current_node: ids.at(-1), mapping };
}

function chatGptExport(): Buffer {
  const items: string[] = [];
  for (let size = 0; size < FILE_BYTES; size += items.at(-1)?.length ?? 0)
    items.push(JSON.stringify(chatGptConversation()));
  return Buffer.from(`[${items.join(",")}]`);
}

function* chunksOf(file: Buffer): Generator<Buffer> {
  for (let start = 0; start < file.length; start += CHUNK_BYTES) yield file.subarray(start, start + CHUNK_BYTES);
}

/** It calls the import directly, with no HTTP, so this file also runs in a checkout of an earlier release. */
export async function benchImport(): Promise<BenchRow[]> {
  const file = chatGptExport();
  const database = await openTestDatabase();
  try {
    const transfer = createTransfer(database, storeFor(database, LOCAL_OWNER), database.location.dataDir);
    const stalls = monitorEventLoopDelay();
    stalls.enable();
    const before = process.cpuUsage();
    const ms = await elapsed(async () => (await transfer.startImport(Readable.from(chunksOf(file)))).result);
    const { user, system } = process.cpuUsage(before);
    stalls.disable();
    return [
      { measure: "Importing 100 MB from ChatGPT", value: ms / 1000, unit: "s" },
      { measure: "Processor time that it takes", value: (user + system) / 1e6, unit: "s" },
      { measure: "Longest stall of other requests", value: stalls.max / 1e6, unit: "ms" },
    ];
  } finally {
    await database.close();
  }
}
