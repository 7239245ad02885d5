import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { admission } from "@/lib/server/admission";

test("a burst is let in a few at a time, in order, and a later request does not jump the queue", async () => {
  const admit = admission(2);
  const started = [];
  const arrive = (n) => admit(() => started.push(n));
  [1, 2, 3, 4, 5].forEach(arrive);
  expect(started).toEqual([1, 2]);

  await nextTurn();
  arrive(6);
  expect(started).toEqual([1, 2, 3, 4]);
  await nextTurn();
  expect(started).toEqual([1, 2, 3, 4, 5, 6]);
});
