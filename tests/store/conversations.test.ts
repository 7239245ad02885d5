import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { textOf } from "@/lib/protocol/read-parts";
import { indexSigns } from "@/lib/store/migrations/008-search-signs";
import { upkeepQueries } from "@/lib/store/queries/upkeep";
import { storeFor } from "@/lib/store/store";
import { all } from "../models/support";
import { openTestDatabase } from "../support/test-database";

let database, store;
beforeAll(async () => (database = await openTestDatabase()));
beforeEach(() => (store = storeFor(database, randomUUID())));
afterAll(() => database.close());

const said = (text) => ({
  id: randomUUID(),
  role: "user",
  status: "complete",
  request_id: null,
  mode: null,
  parts: [{ type: "text", text }],
});

const start = (title, ...texts) =>
  store.messages.append({ id: randomUUID(), title, mode: "chat", workspace_id: null }, undefined, texts.map(said));
const titles = async (filter) => (await store.conversations.list(filter)).conversations.map(({ title }) => title);

test("a branch keeps the other one, and the newest is current", async () => {
  const { conversation, messages } = await start("Tree", "root", "left", "left leaf");
  const forked = await store.messages.append(conversation, messages[0], [said("right")]);

  const branch = (await all(store.messages.branch(forked.conversation))).flat();
  expect(branch.map(textOf)).toEqual(["root", "right"]);
  expect(branch[1].sibling_ids).toEqual([messages[1].id, forked.messages[0].id]);
  expect(await store.messages.newestLeafUnder(messages[1])).toBe(messages[2].id);
});

test("a long branch is read in small parts, which together are the whole, as are its pages", async () => {
  const texts = Array.from({ length: 1100 }, (_, n) => (n === 700 || n === 701 ? "x".repeat(1_100_000) : ""));
  const { conversation, messages } = await start("Long", ...texts);
  const forked = await store.messages.append(conversation, messages[98], [said("")]);
  const ids = messages.map(({ id }) => id);

  const parts = await all(store.messages.branch(conversation));
  expect(parts.map(({ length }) => length)).toEqual([500, 202, 398]);
  expect(parts.flat().map(({ id }) => id)).toEqual(ids);
  expect(parts[0][99].sibling_ids).toEqual([ids[99], forked.messages[0].id]);

  const pages = [];
  for (let last = conversation.leaf_id; last; last = pages[0][0].parent_id) {
    pages.unshift(await store.messages.page(conversation, last, 450));
  }
  expect(pages.map(({ length }) => length)).toEqual([250, 450, 400]);
  expect(pages.flat().map(({ id }) => id)).toEqual(ids);
  expect(await store.messages.newestLeafUnder(messages[99])).toBe(ids.at(-1));
  expect(await store.messages.newestLeafUnder(messages[0])).toBe(forked.messages[0].id);
  expect(await store.messages.newestLeafUnder(messages[0], ids.at(-1))).toBe(ids.at(-1));
});

test("of several writes made from one read, exactly one is kept", async () => {
  const { conversation, messages } = await start("Race", "root");
  const results = await Promise.allSettled(
    [1, 2, 3].map((n) => store.messages.append(conversation, messages[0], [said(`${n}`)])),
  );
  expect(results.map(({ reason }) => reason?.code ?? "kept").sort()).toEqual(["conflict", "conflict", "kept"]);
});

test("a transaction that fails leaves nothing, and takes no other write with it", async () => {
  const failing = store.atomically(async (inside) => {
    await inside.workspaces.create("Lost");
    throw new Error("Changed my mind");
  });
  await Promise.all([
    store.workspaces.create("Before"),
    expect(failing).rejects.toThrow("Changed my mind"),
    store.workspaces.create("Later"),
  ]);
  expect((await store.workspaces.list()).map(({ name }) => name).sort()).toEqual(["Before", "Later"]);
});

test("NUL and lone surrogates are stored as U+FFFD", async () => {
  const { messages } = await start("Odd", "a\0b\uD800c");
  expect(textOf(await store.messages.get(messages[0].id))).toBe("a\uFFFDb\uFFFDc");
});

test("pages hold every conversation once, with the pinned ones first", async () => {
  const made = await Promise.all(Array.from({ length: 120 }, (_, n) => start(`Chat ${n}`)));
  await store.conversations.update(made[7].conversation.id, { pinned: 1 });

  const seen = [];
  for (let cursor; cursor !== null;) {
    const page = await store.conversations.list({ cursor });
    seen.push(...page.conversations.map(({ title }) => title));
    cursor = page.next_cursor;
  }
  expect(seen[0]).toBe("Chat 7");
  expect(seen.toSorted()).toEqual(made.map(({ conversation }) => conversation.title).sort());
  await expect(store.conversations.list({ cursor: "nonsense" })).rejects.toThrow("cursor");
});

describe("search", () => {
  beforeEach(async () => {
    await start("Dessert", "How do I make crème brûlée at home?");
    await start("旅行", "明日は東京タワーに行きます", "我想学习机器学习");
    await start("Über budgets", "Use 100% of it, or NOT");
  });

  test.each([
    ["CREME", ["Dessert"]],
    ["brul hom", ["Dessert"]],
    ["dess", ["Dessert"]],
    ["uber", ["Über budgets"]],
    ["東京", ["旅行"]],
    ["タワー", ["旅行"]],
    ["器", ["旅行"]],
    ["机器学习", ["旅行"]],
    ["京都", []],
    ["creme tokyo", []],
    ['"or" NOT *', ["Über budgets"]],
    ["%", []],
    ["'; drop table messages; --", []],
  ])("%s finds %j", async (q, found) => {
    expect(await titles({ q })).toEqual(found);
  });

  test("a word in thousands of conversations is paged in the same order as a rare one", async () => {
    const titled = (n) => ({
      id: randomUUID(),
      title: `Common ${n < 60 ? "rare" : ""} ${n}`,
      mode: "chat",
      workspace_id: null,
    });
    await store.atomically(async (inside) => {
      for (let n = 0; n < 3100; n++) await inside.messages.append(titled(n), undefined, []);
    });
    const twoPages = async (q) => {
      const first = await store.conversations.list({ q });
      const second = await store.conversations.list({ q, cursor: first.next_cursor });
      return [...first.conversations, ...second.conversations].map(({ title }) => Number(title.split(" ").at(-1)));
    };
    expect(await twoPages("common")).toEqual(Array.from({ length: 100 }, (_, n) => 3099 - n));
    expect(await twoPages("rare")).toEqual(Array.from({ length: 60 }, (_, n) => 59 - n));
  });

  test("a result shows the text around its match", async () => {
    await start("Long", `${"Filler words here. ".repeat(40)}The Zürich office closes early.`);
    expect((await store.conversations.list({ q: "zurich" })).conversations[0].snippet).toMatch(/^….*Zürich office/);
  });

  test("C++ and C# find only themselves, also in what an older release indexed", async () => {
    const { messages } = await start("Plus", `${"A cat can climb. ".repeat(20)}I write C++.`);
    await start("Sharp C#", "Hello");
    const both = async () => [await titles({ q: "c++" }), await titles({ q: "C#" })];
    expect(await both()).toEqual([["Plus"], ["Sharp C#"]]);
    expect((await store.conversations.list({ q: "C++" })).conversations).toMatchObject([
      { match_id: messages[0].id, snippet: expect.stringMatching(/^….*C\+\+/) },
    ]);

    await database.db.deleteFrom("search_entries").execute();
    // That step ran when a message's text had a column of its own.
    await database.transaction(async ({ db, dialect }) => {
      await db.schema.alterTable("messages").addColumn("content", "text").execute();
      await db
        .updateTable("messages")
        .set({ content: textOf(messages[0]) })
        .where("id", "=", messages[0].id)
        .execute();
      await indexSigns(db, dialect);
      await db.schema.alterTable("messages").dropColumn("content").execute();
    });
    expect(await both()).toEqual([["Plus"], ["Sharp C#"]]);
  });

  test("a renamed conversation is found by its new title only", async () => {
    const { conversation } = await start("Aardvark");
    await store.conversations.update(conversation.id, { title: "Zebra" });
    expect([await titles({ q: "aardvark" }), await titles({ q: "zebra" })]).toEqual([[], ["Zebra"]]);
  });
});

test("a deleted conversation can be restored for a while, and is then erased", async () => {
  const { conversation, messages } = await start("Doomed", "secret");
  await store.conversations.remove(conversation.id);
  await upkeepQueries(database).purge();
  expect(await titles({ q: "secret" })).toEqual([]);
  await store.conversations.restore(conversation.id);
  expect(await titles({ q: "secret" })).toEqual(["Doomed"]);

  await database.db
    .updateTable("conversations")
    .set({ deleted_at: "2020-01-01T00:00:00.000Z" })
    .where("id", "=", conversation.id)
    .execute();
  await expect(store.conversations.restore(conversation.id)).rejects.toThrow("no such conversation");
  await upkeepQueries(database).purge();
  await expect(store.messages.get(messages[0].id)).rejects.toThrow("no such message");
});
