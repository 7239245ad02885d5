import type { Sql } from "@/lib/store/database";
import { importQueries, type ImportQueries } from "@/lib/store/transfer/import-queries";

/**
 * Other writes wait for a batch on SQLite, so it holds only about this much text. Each also adds a segment to the search
 * index, which must be merged later, so smaller ones slow the whole import.
 */
const BATCH_CHARS = 1_000_000;
/** What a row costs, apart from its text. */
const ROW_CHARS = 1000;

export type Step = (queries: ImportQueries) => unknown;

/** Gathers small writes into short transactions, and runs them in the order they came. */
export function batches(sql: Sql, owner: string) {
  let steps: Step[] = [];
  let chars = 0;

  async function flush(...last: Step[]): Promise<void> {
    const batch = [...steps, ...last];
    [steps, chars] = [[], 0];
    await sql.transaction(async (tx) => {
      const queries = importQueries(tx, owner);
      await queries.lock();
      for (const step of batch) await step(queries);
      await queries.storeWaiting();
    });
  }

  return {
    flush,
    /** True if that filled a batch, which is now stored. */
    async add(size: number, step: Step): Promise<boolean> {
      steps.push(step);
      chars += ROW_CHARS + size;
      if (chars < BATCH_CHARS) return false;
      await flush();
      return true;
    },
  };
}

export type Batches = ReturnType<typeof batches>;
