import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { prepared } from "@/lib/store/prepared";
import { storeFor } from "@/lib/store/store";
import { openTestDatabase } from "../support/test-database";

let database;
beforeAll(async () => (database = await openTestDatabase()));
afterAll(() => database.close());

test("a query is built once, and each run has its own values, in a transaction too", async () => {
  const [ann, bob] = [randomUUID(), randomUUID()];
  await storeFor(database, ann).facts.remember("place", "Leeds");
  await storeFor(database, bob).facts.remember("place", "Ohio");
  const build = vi.fn((db, { owner }) => db.selectFrom("facts").select("value").where("owner_id", "=", owner));
  const places = prepared(build);

  expect((await places(database, { owner: ann })).rows).toEqual([{ value: "Leeds" }]);
  expect((await database.transaction((tx) => places(tx, { owner: bob }))).rows).toEqual([{ value: "Ohio" }]);
  expect((await places(database, { owner: "' or ''='" })).rows).toEqual([]);
  expect(build).toHaveBeenCalledTimes(1);
});

test("a value that the first run left out is not lost in a later one", async () => {
  const owner = randomUUID();
  const { facts } = storeFor(database, owner);
  await facts.remember("place", "Leeds");
  const change = prepared((db, fact) => db.updateTable("facts").set(fact).where("owner_id", "=", owner));

  await change(database, { value: "York" });
  await change(database, { value: "Hull", updated_at: "2001-01-01T00:00:00.000Z" });
  expect(await facts.list()).toEqual([{ key: "place", value: "Hull", updated_at: "2001-01-01T00:00:00.000Z" }]);
});
