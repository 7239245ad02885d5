import { performance } from "node:perf_hooks";
import { afterEach, expect, test, vi } from "vitest";
import { Crowd } from "@/lib/models/remote/crowd";

afterEach(() => vi.restoreAllMocks());

function worked(active, idle) {
  vi.spyOn(performance, "eventLoopUtilization").mockReturnValue({
    active,
    idle,
    utilization: active / (active + idle),
  });
}

const crowdOf = (size) => Object.assign(new Crowd(), { size });

test.each([
  [8, 0],
  [20, 60],
  [200, 400],
])("with time to spare, each of %i streams rests for %i ms", (size, ms) => {
  worked(30, 70);
  expect(crowdOf(size).restMs()).toBe(ms);
});

test("an overloaded process rests a crowd for longest until it recovers, and never rests a few", () => {
  const crowd = crowdOf(20);
  worked(98, 2);
  expect([crowd.restMs(), crowdOf(8).restMs()]).toEqual([400, 0]);
  // A moment is too short to judge by.
  worked(0, 2);
  expect(crowd.restMs()).toBe(400);
  worked(5, 95);
  expect(crowd.restMs()).toBe(60);
});
