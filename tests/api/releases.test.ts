import { copyFileSync, readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { cookieOf, PASSWORD } from "../support/accounts";
import { readEverything } from "../support/read-everything";
import { startApp } from "../support/start-app";
import { tempFolder } from "../support/test-database";

const RELEASES = "tests/fixtures/releases";

/** An import may give things new ids. Numbering them in order of appearance still shows that they refer to each other. */
function withNumberedIds(data) {
  const numbers = new Map();
  const number = (id) => numbers.get(id) ?? numbers.set(id, `id-${numbers.size}`).get(id);
  const inKeyOrder = (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return JSON.parse(JSON.stringify(data, inKeyOrder).replace(/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g, number));
}

async function expectStillUsable(api, { conversations }) {
  const open = conversations.find(({ clarification }) => clarification);
  expect((await api.chat({ conversation_id: open.id, message: "the planet" })).message.content).toBe("A mock answer.");
  const [other] = conversations.find(({ title }) => title === "Branches").messages[1].sibling_ids;
  expect((await api.post(`/api/messages/${other}/select`)).body.messages[1]).toMatchObject({
    content: "A menu.",
    metadata: { reasoning: "It lists a dessert.", feedback: "down" },
  });
}

describe.each(readdirSync(RELEASES))("what release %s stored", (release) => {
  const file = (name) => path.join(RELEASES, release, name);
  const expected = JSON.parse(readFileSync(file("expected.json"), "utf8"));

  test("opens whole from its database", async () => {
    const dataDir = tempFolder();
    copyFileSync(file("askback.db"), path.join(dataDir, "askback.db"));
    const app = await startApp({ postgres: null, env: { AUTH: "accounts", DATA_DIR: dataDir } });
    onTestFinished(() => app.close().then(() => rmSync(dataDir, { recursive: true })));
    const api = app.api.with({
      cookie: cookieOf(
        await app.api.post("/api/auth/sign-in/email", { email: "fixture@example.test", password: PASSWORD }),
      ),
    });

    expect(await readEverything(api)).toMatchObject(expected);
    expect((await api.get("/api/insights?period=all")).body.requests).toBe(expected.conversations.length);
    await expectStillUsable(api, expected);
  });

  test("opens whole from its export", async () => {
    const app = await startApp();
    onTestFinished(app.close);
    expect((await app.api.post("/api/import", readFileSync(file("export.json")))).body).toMatchObject({
      imported: expected.conversations.length,
    });

    const imported = await readEverything(app.api);
    expect(withNumberedIds(imported)).toMatchObject(withNumberedIds(expected));
    await expectStillUsable(app.api, imported);
  });
});
