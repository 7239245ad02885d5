import { conversationPageSchema } from "@/lib/protocol/conversation";
import { openDatabase } from "@/lib/store/open-database";
import { silentLogger } from "@/tests/support/test-database";
import { ordinaryRequest, startBenchApp } from "./bench-app";
import type { BenchRow } from "./bench-row";
import { addConversations, addThread, wordOfRank } from "./fill-store";
import { seedEvents } from "./insights";
import { benchLongThread } from "./long-thread";
import { elapsed, median, repeat } from "./measure";

const LAST_WORDS = "The end of the long thread.";
const QUERIES = {
  "a rare word": wordOfRank(9000),
  "a common word": wordOfRank(40),
  "a prefix": wordOfRank(700).slice(0, 3),
  "two words": `${wordOfRank(30)} ${wordOfRank(90)}`,
  "a word in nearly every message": "the",
};

type App = Awaited<ReturnType<typeof startBenchApp>>;

async function fill({ dataDir }: App): Promise<string> {
  const database = await openDatabase({ dataDir, databaseUrl: undefined }, silentLogger);
  try {
    await addConversations(database, 100_000);
    await seedEvents(database, 1_000_000);
    return await addThread(database, 2000, LAST_WORDS);
  } finally {
    await database.close();
  }
}

async function searchRows(app: App): Promise<BenchRow[]> {
  const rows: BenchRow[] = [];
  for (const [name, q] of Object.entries(QUERIES)) {
    const search = async () => {
      const { conversations } = conversationPageSchema.parse(
        (await app.api.get(`/api/conversations?q=${encodeURIComponent(q)}`)).body,
      );
      if (conversations.length === 0) throw new Error(`Nothing was found for ${name}.`);
    };
    rows.push({
      measure: `Search for ${name}`,
      value: median(await repeat(15, () => elapsed(search))),
      unit: "ms",
      atMost: 50,
    });
  }
  return rows;
}

/** A store with 100,000 conversations, a million events and a thread of 2,000 messages, beside an empty one. */
export async function benchScale(): Promise<BenchRow[]> {
  const [empty, full] = [await startBenchApp(), await startBenchApp()];
  try {
    const conversation_id = await fill(full);
    const rows = [
      ...(await searchRows(full)),
      ...(await benchLongThread(`${full.url}/c/${conversation_id}`, LAST_WORDS)),
    ];
    // In turns, so that a busy moment falls on both. The first hundred only warm up.
    const pairs = (
      await repeat(400, async (round) => ({
        empty: await elapsed(() => empty.turn({ message: ordinaryRequest(round) })),
        full: await elapsed(() => full.turn({ message: ordinaryRequest(round), conversation_id })),
      }))
    ).slice(100);
    const [before, after] = [median(pairs.map((pair) => pair.empty)), median(pairs.map((pair) => pair.full))];
    return [
      ...rows,
      { measure: "A first turn, in a store that began empty", value: before, unit: "ms" },
      { measure: "A turn in the long thread of the full store", value: after, unit: "ms" },
      { measure: "Full ÷ empty", value: after / before, unit: "", atMost: 1.5 },
    ];
  } finally {
    await Promise.all([empty.close(), full.close()]);
  }
}
