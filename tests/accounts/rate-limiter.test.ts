import { expect, test } from "vitest";
import { rateLimiter } from "@/lib/accounts/rate-limiter";

test("each key gets its own share, says how long to wait, and starts afresh after a minute", () => {
  let time = 0;
  const admit = rateLimiter(2, "requests", () => time);
  admit("a");
  admit("a");
  time = 45_000;
  admit("b");
  expect(() => admit("a")).toThrow(expect.objectContaining({ status: 429, retryAfterSeconds: 15 }));

  time = 60_000;
  admit("a");
  admit("b");
  expect(() => admit("b")).toThrow("more than 2 requests in a minute");
});
