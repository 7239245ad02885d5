import { expect, test } from "vitest";
import { compareArms } from "@/lib/insights/experiment/compare-arms";
import { unitMoments } from "@/lib/insights/experiment/unit-moments";
import type { Arm, RequestEvent } from "@/lib/insights/insights-port";
import { addCounts } from "@/lib/insights/tally";
import { asked, KIND, reply, request, useInsights } from "./support";

const world = useInsights();
const armOf = async (conversation: string, owner = "local", on = world.insights) =>
  (await on.habits(owner, conversation)).arm;
const names = (count: number) => Array.from({ length: count }, (_, index) => `name-${index}`);

/** The first `count` conversations that fall into `arm`. */
async function conversationsIn(arm: Arm, count: number) {
  const found = [];
  for (let i = 0; found.length < count; i++) if ((await armOf(`c${i}`)) === arm) found.push(`c${i}`);
  return found;
}
const unclear = (arm: Arm, conversationId: string): RequestEvent[] =>
  arm === "ask"
    ? [asked({ arm, conversationId }), reply()]
    : [request({ arm, conversationId, outcome: "withheld", kind: KIND })];

test("nobody has an arm before it starts, after it stops, or outside a conversation", async () => {
  expect(await armOf("one")).toBeNull();
  expect(await world.insights.startExperiment()).toMatchObject({ status: "running", unit: "conversation" });
  expect(await armOf("one")).toMatch(/ask|control/);
  expect((await world.insights.habits("local")).arm).toBeNull();
  expect(await world.insights.stopExperiment()).toMatchObject({ status: "stopped" });
  expect(await armOf("one")).toBeNull();
});

test("a lone user's conversations are split about evenly, alike on every server and after a second start", async () => {
  await world.insights.startExperiment();
  const arms = await Promise.all(names(400).map((name) => armOf(name)));
  expect(Math.abs(arms.filter((arm) => arm === "ask").length - 200)).toBeLessThan(60);
  const other = world.server();
  await other.startExperiment();
  expect(await Promise.all(names(400).map((name) => armOf(name, "local", other)))).toEqual(arms);
});

test.each([
  [1, "conversation", 2],
  [2, "user", 1],
])("with %i accounts it assigns by %s", async (accounts, unit, armsSeen) => {
  for (const name of names(accounts)) await world.addAccount(name);
  expect((await world.server({ accounts: true }).startExperiment()).unit).toBe(unit);
  expect(new Set(await Promise.all(names(40).map((name) => armOf(name, "name-0")))).size).toBe(armsSeen);
});

test("only asked and withheld requests are compared, and an unanswered question counts against asking", async () => {
  await world.insights.startExperiment();
  const [[asking], [control]] = [await conversationsIn("ask", 1), await conversationsIn("control", 1)];
  const inAsk = { arm: "ask", conversationId: asking } as const;
  world.play(unclear("ask", asking));
  world.play([asked(inAsk)]);
  world.play(unclear("control", control));
  world.play([request(inAsk)]);
  world.play([request(inAsk), { type: "asked", kind: "model_question" }]);
  world.play([asked({ ...inAsk, mode: "action" })]);
  world.play([asked({ ...inAsk, arm: null })]);
  world.play([request({ arm: "control", conversationId: control, outcome: "assumed", kind: KIND })]);

  expect((await world.report()).experiment.results).toMatchObject({
    ask: { units: 1, requests: 2, accepted: 1, acceptance_rate: 0.5 },
    control: { units: 1, requests: 1, accepted: 1 },
    verdict: "not enough data",
    difference: null,
    interval: null,
  });
  expect((await world.report({ mode: "civic" })).experiment.results.ask.requests).toBe(0);
  expect((await world.report({}, "bob")).experiment).toMatchObject({ status: "running", results: null });
});

test("with enough data it gives the difference, takes late ratings, and starts again from nothing", async () => {
  await world.insights.startExperiment();
  const late = [];
  for (const arm of ["ask", "control"] as const) {
    for (const conversation of await conversationsIn(arm, 10)) {
      const ids = [1, 2, 3, 4].map(() => world.play(unclear(arm, conversation)));
      late.push(...ids.slice(0, arm === "ask" ? 1 : 3));
    }
  }
  expect((await world.insights.stopExperiment()).results).toMatchObject({
    difference: 0,
    verdict: "no clear difference",
  });

  for (const id of late) world.play([{ type: "rated", rating: "down" }], { id });
  expect((await world.report()).experiment.results).toMatchObject({
    ask: { units: 10, requests: 40, accepted: 30, acceptance_rate: 0.75 },
    control: { units: 10, requests: 40, accepted: 10, acceptance_rate: 0.25 },
    difference: 0.5,
    verdict: "asking helps",
  });
  expect((await world.insights.startExperiment()).results.ask.requests).toBe(0);
});

const armWith = (units: { requests: number; accepted: number }[]) =>
  units.reduce((sum, all) => addCounts(sum, unitMoments({ all }).all), {});

test("the interval is Welch's", () => {
  const arm = (accepted: number[]) => armWith(accepted.map((count) => ({ requests: 100, accepted: count })));
  const rates = [30, 30, 30, 30, 30, 70, 70, 70, 70, 70];
  const { interval, verdict } = compareArms(arm(rates), arm(rates.map((rate) => rate + 25)));
  // Each mean's variance is 0.4 / 9 / 10, and t is 2.101 at 18 degrees of freedom.
  const margin = 2.101 * Math.sqrt(0.8 / 90);
  expect(interval).toEqual({ low: expect.closeTo(-0.25 - margin, 3), high: expect.closeTo(-0.25 + margin, 3) });
  expect(verdict).toBe("asking hurts");
});

test("a few busy users are not enough data", () => {
  const busy = (accepted: number) => armWith(names(9).map(() => ({ requests: 1000, accepted })));
  expect(compareArms(busy(900), busy(100)).verdict).toBe("not enough data");
});
