// Measures the shipped encoder on the rows kept in `training`, so that a worse model fails the build.
import { expect, test } from "vitest";
import { createEncoder } from "@/lib/encoder/create-encoder";
import { evalAsk } from "@/scripts/eval/ask";
import { evalCivic } from "@/scripts/eval/civic";
import { evalReplies } from "@/scripts/eval/replies";
import { SHORTFALLS } from "./shortfalls";

test.each([
  ["asking", evalAsk],
  ["reading replies", evalReplies],
  ["reading complaints", evalCivic],
])("%s meets each target, or is no worse than its known shortfall", { timeout: 300_000 }, async (part, evaluate) => {
  const rows = await evaluate({ encoder: createEncoder() });
  expect(rows.length).toBeGreaterThan(0);
  for (const { measure, value, atLeast, atMost } of rows) {
    const known = SHORTFALLS[part][measure];
    if (atLeast !== undefined) expect.soft(value, measure).toBeGreaterThanOrEqual(known ?? atLeast);
    if (atMost !== undefined) expect.soft(value, measure).toBeLessThanOrEqual(known ?? atMost);
  }
});
