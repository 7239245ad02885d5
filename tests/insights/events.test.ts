import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { writeBatch } from "@/lib/insights/events/write-batch";
import type { Sql } from "@/lib/store/database";
import { upkeepQueries } from "@/lib/store/queries/upkeep";
import { userQueries } from "@/lib/store/queries/users";
import { silentLogger } from "../support/test-database";
import { asked, chose, KIND, meta, NOON, question, reply, request, skip, useInsights } from "./support";

const world = useInsights();

const deleteAccount = (id: string) =>
  world.database.transaction(async (tx) => {
    await upkeepQueries(tx).eraseOwner(id);
    await userQueries(tx).remove(id);
  });

test("an event holds no question, label or typed word", async () => {
  const typed = { question: question(), values: [], text: "my secret words" };
  world.play([asked(), reply({ answers: [typed] }), chose("planet")]);
  world.play([
    request(),
    { type: "corrected", assumptions: [{ text: "Assuming the god", alternatives: ["The planet"] }] },
  ]);
  await world.insights.close();
  const rows = await world.rows();
  expect(rows.filter((row) => "events" in row)).toHaveLength(2);
  expect(JSON.stringify(rows.filter((row) => !("learned" in row)))).not.toMatch(/secret|mercury|planet|god/i);
  expect(JSON.stringify(rows)).not.toContain("secret");
});

test("events are written in the background, with nobody reading", async () => {
  world.play([request()]);
  expect(await world.rows()).toEqual([]);
  await vi.waitFor(async () => expect(await world.rows()).not.toEqual([]), 20_000);
});

test("the figures are the same in whatever order, and however often, events arrive", async () => {
  const story = [
    asked(),
    meta(),
    chose("god"),
    { type: "asked", kind: "missing_place" },
    skip({ kind: "missing_place" }),
    { type: "rated", rating: "down" },
    { type: "rated", rating: "up" },
  ] as const;
  let people = 0;
  async function figures(order: number[]) {
    const owner = `person-${people++}`;
    for (const sequence of order) {
      const stamp = { writer: `server-${sequence % 2}`, sequence, at: NOON + sequence * 1000 };
      await writeBatch(world.database, [{ owner, requestId: "one", event: story[sequence], ...stamp }], false);
    }
    return world.report({}, owner);
  }

  const steps = [...story.keys()];
  const expected = await figures(steps);
  expect(expected).toMatchObject({ requests: 1, meta_rate: 1, skip_rate: 1, acceptance_rate: 1, seconds_added: 3 });
  const orders = fc.shuffledSubarray([...steps, ...steps], { minLength: steps.length * 2 });
  await fc.assert(
    fc.asyncProperty(orders, async (order) => void expect(await figures(order)).toEqual(expected)),
    { numRuns: 10 },
  );
});

test("two servers that write about the same requests at once lose nothing", async () => {
  const [a, b] = [world.insights, world.server()];
  for (let i = 0; i < 400; i++) {
    const [first, second] = i % 2 ? [a, b] : [b, a];
    const owner = `person-${i % 3}`;
    const id = world.play([asked(), 1], { on: first, owner });
    world.play([i % 4 ? reply() : skip()], { on: second, owner, id });
  }
  await Promise.all([a.close(), b.close()]);
  expect(await world.report({ scope: "everyone" })).toMatchObject({ requests: 400, skip_rate: 0.25, seconds_added: 1 });
});

test("a request's history stays small however often a person clicks", async () => {
  const clicks = Array.from({ length: 300 }, () => [meta(), { type: "rated", rating: "down" } as const]);
  world.play([asked(), ...clicks.flat(), reply(), { type: "rated", rating: "up" }]);
  expect(await world.report()).toMatchObject({ meta_rate: 1, clarified_acceptance_rate: 1 });
  const row = await world.database.db.selectFrom("insight_requests").select("events").executeTakeFirstOrThrow();
  expect(JSON.parse(row.events)).toHaveLength(103);
});

test.each(["before", "after"])("a write that fails %s its commit is made good, and counted once", async (when) => {
  let broken = true;
  const transaction: Sql["transaction"] = async (work) => {
    if (!broken) return world.database.transaction(work);
    if (when === "after") await world.database.transaction(work);
    throw new Error("The connection was lost.");
  };
  const warn = vi.fn();
  const on = world.server({ database: { ...world.database, transaction }, logger: { ...silentLogger, warn } });
  world.play([asked(), skip()], { on });
  await world.report({}, "local", on);
  expect(warn).toHaveBeenCalled();
  expect((await on.habits("local")).shift(KIND)).toBe(0.05);

  broken = false;
  expect(await world.report({}, "local", on)).toMatchObject({ requests: 1, stages: [{ replies: 1 }] });
  expect((await on.habits("local")).shift(KIND)).toBe(0.05);
});

test("a turn goes on with no habits when they cannot be read", async () => {
  await world.database.db.schema.alterTable("insight_owners").renameTo("elsewhere").execute();
  const habits = await world.insights.habits("local", "conversation");
  await world.database.db.schema.alterTable("elsewhere").renameTo("insight_owners").execute();
  expect([habits.arm, habits.shift(KIND), habits.favourite(question())]).toEqual([null, 0, undefined]);
});

test("deleting an account erases its insights, and events that still wait do not bring them back", async () => {
  await Promise.all([world.addAccount("local"), world.addAccount("bob")]);
  const on = world.server({ accounts: true });
  world.play([request()], { on });
  world.play([asked(), chose("god")], { on, owner: "bob" });
  expect((await world.report({ scope: "everyone" }, "local", on)).requests).toBe(2);

  await deleteAccount("bob");
  world.play([asked(), skip()], { on, owner: "bob" });
  expect((await world.report({ scope: "everyone" }, "local", on)).requests).toBe(1);
  expect(JSON.stringify(await world.rows())).not.toContain("bob");
});

test("a batch that is written while its account is being deleted leaves nothing", async () => {
  const on = world.server({ accounts: true });
  for (let i = 0; i < 20; i++) {
    const owner = `person-${i}`;
    await world.addAccount(owner);
    world.play([request()], { on, owner });
    if (i % 2) await world.report({}, owner, on);
    world.play([asked(), skip()], { on, owner });
    await Promise.all([world.report({}, owner, on), deleteAccount(owner)]);
  }
  await on.close();
  expect(await world.rows()).toEqual([]);
});
