import { expect, test } from "vitest";
import { LIMITS } from "@/lib/protocol/limits";
import type { Sql } from "@/lib/store/database";
import { storeErrors } from "@/lib/store/store-errors";
import { askbackExport, chatGpt, conversation, fixture, makeZip, message, said, TIME } from "./samples";
import { useStore, withoutIds } from "./use-store";

const person = useStore();
const saved = () => JSON.parse(fixture("askback-1.json"));
const COUNT = saved().conversations.length;
const many = (count: number) =>
  Array.from({ length: count }, (_, index) =>
    conversation(`c${index}`, [message("a", null, { content: "word ".repeat(50_000) })]),
  );
const longThread = (length: number) =>
  conversation(
    "long",
    Array.from({ length }, (_, index) => message(`m${index}`, index ? `m${index - 1}` : null)),
  );

/** Runs `before` ahead of each transaction, with its number. */
const watched = (before: (count: number) => unknown) => (sql: Sql) => {
  let count = 0;
  return { ...sql, transaction: async (work) => (await before(++count), sql.transaction(work)) } satisfies Sql;
};
const failAt = (fails: (count: number) => boolean) =>
  watched((count) => fails(count) && Promise.reject(storeErrors.full(null)));

test("an export of format 1 comes back out as it went in, with every reference whole", async () => {
  const ann = person();
  expect(await ann.import(fixture("askback-1.json"))).toEqual({ imported: COUNT, skipped: 0 });
  expect(withoutIds(await ann.export())).toMatchObject(withoutIds(saved()));
});

const sortKeys = (_: string, value: unknown) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
    : value;

test.each<[string, (json: string) => unknown]>([
  ["a byte-order mark and CRLF", (json) => `\uFEFF${json.replaceAll("\n", "\r\n")}`],
  ["UTF-16", (json) => Buffer.from(`\uFEFF${json}`, "utf16le")],
  ["UTF-16BE with no mark", (json) => Buffer.from(json, "utf16le").swap16()],
  ["another spelling of times", (json) => json.replace(/T([\d:.]+)Z/g, " $1+0000")],
  ["sorted keys", (json) => JSON.stringify(JSON.parse(json), sortKeys, 2)],
  [
    "a zip",
    (json) =>
      makeZip({ "My export/conversations.json": json, "__MACOSX/._conversations.json": "\0", "../user.json": "{}" }),
  ],
])("%s changes nothing", async (_, change) => {
  for (const json of [fixture("askback-1.json"), fixture("chatgpt.json")]) {
    const [ann, bob] = [person(), person()];
    await Promise.all([ann.import(json), bob.import(change(json))]);
    expect(withoutIds(await bob.export())).toEqual(withoutIds(await ann.export()));
  }
});

test("ChatGPT's export in parts comes in whole, and a conversation in two of them once", async () => {
  const zip = makeZip({
    "conversations-000.json": JSON.stringify([chatGpt("a"), chatGpt("b")]),
    "conversations-001.json": JSON.stringify([chatGpt("b"), chatGpt("c")]),
    "shared_conversations.json": '[{"id":"a"}]',
  });
  expect(await person().import(zip)).toEqual({ imported: 3, skipped: 1 });
});

test("importing again, at once or later, or after a trip through another store, adds nothing", async () => {
  const [ann, bob] = [person(), person()];
  const results = await Promise.all([ann.import(saved()), ann.import(saved())]);
  expect(results.map(({ imported }) => imported).sort()).toEqual([0, COUNT]);
  const rows = await ann.rowCount();
  await bob.import(await ann.export());
  for (const file of [saved(), await ann.export(), await bob.export()])
    expect(await ann.import(file)).toEqual({ imported: 0, skipped: COUNT });
  expect(await ann.rowCount()).toBe(rows);
});

test("a conversation that another server stores meanwhile is not stored twice", async () => {
  const ann = person();
  const file = askbackExport({ conversations: [longThread(3000)] });
  const elsewhere = async (count: number) => {
    if (count !== 2) return;
    await ann.store.messages.append({ id: "long", title: "First", mode: "chat", workspace_id: null }, undefined, []);
  };
  expect(await person(watched(elsewhere), ann.store.owner).import(file)).toEqual({ imported: 0, skipped: 1 });
  expect(await ann.rowCount()).toBe(1);
});

test("a deleted conversation is left out of the export, and can be imported again", async () => {
  const ann = person();
  await ann.import([chatGpt("a"), chatGpt("b")]);
  const { id } = (await ann.export()).conversations[0];
  await ann.store.conversations.remove(id);
  expect((await ann.export()).conversations).toHaveLength(1);
  expect(await ann.import([chatGpt("a"), chatGpt("b")])).toEqual({ imported: 1, skipped: 1 });
  await expect(ann.store.conversations.restore(id)).resolves.toMatchObject({ id });
});

test("no id of another person's file is kept, and their rows stay as they were", async () => {
  const [ann, bob] = [person(), person()];
  await ann.import(saved());
  const hers = await ann.export();
  expect(await bob.import(hers)).toEqual({ imported: COUNT, skipped: 0 });
  const his = JSON.stringify(await bob.export());
  const herIds = JSON.stringify(hers).match(/(?<=")[\da-f-]{36}/g) ?? [];
  expect(herIds.length).toBeGreaterThan(20);
  expect(herIds.filter((id) => his.includes(id))).toEqual([]);
  expect({ ...(await ann.export()), exported_at: "" }).toEqual({ ...hers, exported_at: "" });
});

test("a reference to another person's attachment reaches nothing", async () => {
  const [ann, bob] = [person(), person()];
  await ann.import(saved());
  await bob.import({ ...(await ann.export()), attachments: [] });
  const { conversations, attachments } = await bob.export();
  expect(attachments).toEqual([]);
  expect(JSON.stringify(conversations)).toContain("was attached here. It was not in the export.");
});

test("an attachment of the largest size comes in, typed by its bytes and not by what the file says", async () => {
  const ann = person();
  const claim = { id: "f", name: "a.png", media_type: "text/html", size: 1, kind: "image", notice: null };
  const base64 = Buffer.alloc(LIMITS.attachmentBytes, "a").toString("base64");
  await ann.import(
    askbackExport({
      conversations: [conversation("c", [message("a", null, { metadata: { attachments: [claim] } })])],
      attachments: [{ ...claim, conversation_id: "c", created_at: TIME, text: "a", base64 }],
    }),
  );
  expect((await ann.export()).conversations[0].messages[0].metadata.attachments).toMatchObject([
    { kind: "text", media_type: "text/plain", size: LIMITS.attachmentBytes },
  ]);
});

test("messages are put parents first, a running answer is stopped, and what cannot be stored is replaced", async () => {
  const ann = person();
  const running = message("b", "a", { status: "streaming", content: "x\0\uD800", metadata: { reasoning: "\0" } });
  const first = message("a", null, { created_at: "2026-03-01T11:00:00+01:00" });
  await ann.import(askbackExport({ conversations: [conversation("c\0", [running, first], { leaf_id: "b" })] }));
  expect((await ann.export()).conversations[0].messages).toMatchObject([
    { content: "Text of a", created_at: TIME },
    { content: "x\uFFFD\uFFFD", status: "stopped", metadata: { reasoning: "\uFFFD" } },
  ]);
});

test("what the person has set wins, look-ups stay off, and no other setting goes in or out", async () => {
  const ann = person();
  await ann.store.facts.remember("place", "Oslo");
  await ann.store.settings.set({ ask: "never", api_key: "secret" });
  const facts = ["place", "currency"].map((key) => ({ key, value: "imported", updated_at: TIME }));
  const preferences = {
    ask: "often",
    instructions: "Be brief.",
    live_lookups: true,
    model: "gone",
    api_key: "theirs",
    other: 1,
  };
  await ann.import(askbackExport({ facts, preferences }));
  expect(await ann.store.settings.all()).toEqual({ ask: "never", instructions: "Be brief.", api_key: "secret" });
  const exported = await ann.export();
  expect(exported.preferences).toEqual({ ask: "never", instructions: "Be brief." });
  expect(exported.facts).toMatchObject([{ value: "imported" }, { value: "Oslo" }]);
});

test("titles and text can be searched", async () => {
  const ann = person();
  await ann.import([chatGpt("zebra"), chatGpt("b", [said("user", "Crème fraîche")])]);
  for (const [q, title] of [
    ["zeb", "Title of zebra"],
    ["fraich", "Title of b"],
  ])
    expect((await ann.store.conversations.list({ q })).conversations).toMatchObject([{ title }]);
});

test("an export longer than a page holds every conversation once, in order", async () => {
  const ann = person();
  const file = Array.from({ length: 200 }, (_, index) => chatGpt(`c${index}`, []));
  await ann.import(file);
  expect((await ann.export()).conversations).toMatchObject(file.map(({ title }) => ({ title })));
});

test("a long conversation is stored in many transactions, and does not show until it is whole", async () => {
  const shown: number[] = [];
  const ann = person(watched(async () => shown.push((await ann.store.conversations.list({})).conversations.length)));
  await ann.import(askbackExport({ conversations: [longThread(5000)] }));
  expect(shown.length).toBeGreaterThan(4);
  expect(Math.max(...shown)).toBe(0);
  expect((await ann.export()).conversations[0].messages).toHaveLength(5000);
});

test.each([1, 3, 6])("a disk that is full at write %i leaves nothing, and the next import works", async (at) => {
  const ann = person(failAt((count) => count === at));
  const file = { ...saved(), conversations: [...saved().conversations, ...many(22)] };
  await expect(ann.import(file)).rejects.toThrow(/disk is full.*Nothing was imported/);
  expect(await ann.rowCount()).toBe(0);
  expect(await ann.import(file)).toEqual({ imported: COUNT + 22, skipped: 0 });
});

test("undoing an import spares what was there before it", async () => {
  const ann = person();
  await ann.import(saved());
  const rows = await ann.rowCount();
  const failing = person(
    failAt((count) => count === 3),
    ann.store.owner,
  );
  await expect(
    failing.import({ ...saved(), conversations: [...saved().conversations, ...many(20)] }),
  ).rejects.toThrow();
  expect(await ann.rowCount()).toBe(rows);
});

test("if the undoing fails too it says so, and importing again adds the rest", async () => {
  const ann = person(failAt((count) => count >= 3));
  const file = askbackExport({ conversations: many(20) });
  await expect(ann.import(file)).rejects.toThrow(/Importing the file again adds the rest/);
  const { imported, skipped } = await person(undefined, ann.store.owner).import(file);
  expect([skipped > 0, imported + skipped, (await ann.export()).conversations.length]).toEqual([true, 20, 20]);
});

test("progress goes through checking and storing, each from nothing to all", async () => {
  const file = JSON.stringify(askbackExport({ conversations: many(10) }));
  const events = [];
  for await (const { data } of (await person().start(file)).events()) events.push(data);
  expect(events.pop()).toEqual({ imported: 10, skipped: 0 });
  for (const name of ["checking", "storing"]) {
    const done = events.flatMap((data) => ("step" in data && data.step === name ? data.done_bytes : []));
    expect([done.length > 5, done[0], done.at(-1), done.toSorted((a, b) => a - b)]).toEqual([
      true,
      0,
      file.length,
      done,
    ]);
  }
});
