import { AppError } from "@/lib/protocol/app-error";

const WINDOW_MS = 60_000;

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
    if (++window.count <= perMinute) return;
    const retryAfterSeconds = Math.ceil((window.endsAt - time) / 1000);
    throw new AppError(
      "rate_limited",
      `That is more than ${perMinute} ${what} in a minute. Try again in ${retryAfterSeconds} s.`,
      { retryAfterSeconds },
    );
  };
}
