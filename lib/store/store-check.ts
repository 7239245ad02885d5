import type { Sql } from "./database";
import { upkeepQueries } from "./queries/upkeep";
import { storeErrors } from "./store-errors";

/** Anyone may ask for health, as often as they like, so a trial write that worked stands for this long. */
const TRUSTED_MS = 1000;
const PATIENCE_MS = 5000;

/** Gives a check that throws unless the database can be read and written. */
export function storeCheck(sql: Sql): () => Promise<void> {
  const upkeep = upkeepQueries(sql);
  let wroteAt = -Infinity;
  let trial: Promise<unknown> | undefined;

  async function check(): Promise<void> {
    await upkeep.ping();
    if (Date.now() - wroteAt < TRUSTED_MS) return;
    await (trial ??= upkeep
      .tryWriting()
      .then(() => (wroteAt = Date.now()))
      .finally(() => (trial = undefined)));
  }

  return () =>
    new Promise((resolve, reject) => {
      const tooSlow = () =>
        reject(
          storeErrors.unavailable("The database does not answer. Check that it is running, and its load.", undefined),
        );
      const timer = setTimeout(tooSlow, PATIENCE_MS);
      void check()
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
}
