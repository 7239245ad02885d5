import { expect, test } from "vitest";
import { compareArms } from "@/lib/insights/experiment/compare-arms";
import { unitMoments } from "@/lib/insights/experiment/unit-moments";
import { addCounts, type Counts } from "@/lib/insights/tally";
import { seededRandom } from "@/scripts/train/random";

const EXPERIMENTS = 4000;

/** Each unit has an acceptance rate of its own, up to `spread` from its arm's, so its requests are not independent. */
const WORLDS = [
  { name: "200 short conversations", units: 200, mostRequests: 3, spread: 0.15, ask: 0.8, control: 0.65 },
  { name: "60 conversations, no effect", units: 60, mostRequests: 4, spread: 0.2, ask: 0.7, control: 0.7 },
  { name: "30 users, a few very busy", units: 30, mostRequests: 200, spread: 0.3, ask: 0.7, control: 0.55 },
  { name: "100 users, nearly always content", units: 100, mostRequests: 30, spread: 0.05, ask: 0.95, control: 0.9 },
];

test.each(WORLDS)("simulated, $name: the interval covers the true difference about 95% of the time", (world) => {
  const { next } = seededRandom(95);
  let [judged, covered] = [0, 0];
  while (judged < EXPERIMENTS) {
    const arms: Record<string, Counts> = { ask: {}, control: {} };
    for (let unit = 0; unit < world.units; unit++) {
      const arm = next() < 0.5 ? "ask" : "control";
      const rate = world[arm] + world.spread * (2 * next() - 1);
      const requests = Math.floor((world.mostRequests + 1) ** next());
      let accepted = 0;
      for (let i = 0; i < requests; i++) accepted += Number(next() < rate);
      addCounts(arms[arm], unitMoments({ all: { requests, accepted } }).all);
    }
    const { interval } = compareArms(arms.ask, arms.control);
    if (!interval) continue;
    const truth = world.ask - world.control;
    judged++;
    covered += Number(interval.low <= truth && truth <= interval.high);
  }
  console.info(`Simulated coverage, ${world.name}: ${((100 * covered) / judged).toFixed(1)}%`);
  expect(Math.abs(covered / judged - 0.95)).toBeLessThan(0.015);
});
