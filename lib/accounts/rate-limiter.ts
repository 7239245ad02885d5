import { AppError } from "@/lib/protocol/app-error";
import type { Sql } from "@/lib/store/database";
import { rateLimitQueries } from "@/lib/store/queries/rate-limits";

const WINDOW_MS = 60_000;

function refusal(perMinute: number, what: string, secondsLeft: number): AppError {
  const retryAfterSeconds = Math.ceil(secondsLeft);
  return new AppError(
    "rate_limited",
    `That is more than ${perMinute} ${what} in a minute. Try again in ${retryAfterSeconds} s.`,
    { retryAfterSeconds },
  );
}

/** Allows `perMinute` calls for each key in the minute that starts with its first, and throws `rate_limited` after that. */
export function rateLimiter(perMinute: number, what: string, now: () => number = Date.now): (key: string) => void {
  // In order of their ends, so the ones that have passed are always at the front.
  const windows = new Map<string, { endsAt: number; count: number }>();

  return (key) => {
    const time = now();
    for (const [other, { endsAt }] of windows) {
      if (endsAt > time) break;
      windows.delete(other);
    }
    const window = windows.get(key) ?? { endsAt: time + WINDOW_MS, count: 0 };
    windows.set(key, window);
    if (++window.count > perMinute) throw refusal(perMinute, what, (window.endsAt - time) / 1000);
  };
}

/**
 * The same limit for all the servers of one database together. Each server counts for itself first, so a flood never
 * reaches the database, and a limit still holds while the database cannot count.
 */
export function sharedRateLimiter(sql: Sql, perMinute: number, what: string): (key: string) => void | Promise<void> {
  const admitHere = rateLimiter(perMinute, what);
  if (sql.dialect === "sqlite") return admitHere;

  async function admitEverywhere(key: string): Promise<void> {
    const tally = await rateLimitQueries(sql)
      .count(`${what}:${key}`)
      .catch(() => undefined);
    if (tally && tally.count > perMinute) throw refusal(perMinute, what, tally.secondsLeft);
  }
  return (key) => {
    admitHere(key);
    return admitEverywhere(key);
  };
}
