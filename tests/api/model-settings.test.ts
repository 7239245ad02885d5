import { afterAll, beforeAll, expect, test } from "vitest";
import { startMockOpenAi } from "../support/mock-openai";
import { converse, useApp } from "../support/use-app";

const KEY = "sk-saved-from-the-page";
// With no server set, and a hub that has nothing, the embedded model cannot be had.
const app = useApp({ env: { OPENAI_BASE_URL: undefined }, mock: { apiKey: KEY, models: ["small", "large"] } });
const path = "/api/settings/model";
let other;
beforeAll(async () => (other = await startMockOpenAi()));
afterAll(() => other.close());

test("with no model, health is 503, questions still work, and an answer says what to set", async () => {
  await expect.poll(async () => (await app.api.get("/api/health")).body.status).toBe("failed");
  expect((await app.api.get("/api/health")).status).toBe(503);
  const { conversation_id, reply_intent } = await converse(app, "42", "what do you mean?");
  expect(reply_intent).toBe("META");
  expect(await app.api.post("/api/chat", { conversation_id, skip: true })).toMatchObject({
    status: 503,
    text: expect.stringMatching(/OPENAI_BASE_URL|EMBEDDED_MODEL/),
  });
});

test("a server can be tried without saving it, and a wrong key is named", async () => {
  expect(
    (await app.api.post(`${path}/test`, { base_url: app.mock.url, api_key: "sk-wrong" })).body.error.message,
  ).toMatch(/key/i);
  expect((await app.api.post(`${path}/test`, { base_url: app.mock.url, api_key: KEY })).body.models.sort()).toEqual([
    "large",
    "small",
  ]);
  expect((await app.api.get(path)).body.source).toBe("embedded");
});

test("a connected server is used after a restart too, once a model is chosen, and its key never comes back", async () => {
  const saved = await app.api.put(path, { base_url: app.mock.url, api_key: KEY });
  expect(saved.body).toEqual({ source: "page", base_url: app.mock.url, has_key: true, model: null });
  await app.restart();
  expect((await app.api.get("/api/health")).status).toBe(200);
  expect((await app.api.post("/api/chat", { message: "hi" })).body.error.message).toContain("Choose one");

  await app.api.patch("/api/preferences", { model: "large" });
  expect((await converse(app, "hi")).message.metadata.model).toBe("large");
  expect(app.mock.requests.at(-1).body.model).toBe("large");
  for (const each of [path, "/api/model", "/api/preferences", "/api/export"])
    expect((await app.api.get(each)).text).not.toContain(KEY);
});

test("the saved key goes only to the URL that it was saved for", async () => {
  expect((await app.api.post(`${path}/test`, { base_url: app.mock.url })).status).toBe(200);
  expect((await app.api.put(path, { base_url: other.url })).body.has_key).toBe(false);
  await converse(app, "hi");
  expect(other.requests).toMatchObject([{ body: { max_tokens: 1 } }, { body: { model: "mock-model" } }]);
  expect(JSON.stringify(other.requests)).not.toContain(KEY);
});

test("a quick model titles a chat and explains its cards, and only once it is named", async () => {
  const added = await app.api.post("/api/settings/connections", {
    name: "Quick",
    base_url: app.mock.url,
    api_key: KEY,
  });
  expect(added.text).not.toContain(KEY);
  expect((await app.api.get("/api/models?connection=quick")).body.models).toEqual(["small", "large"]);
  const titleOf = async ({ conversation_id: id }) => (await app.api.get(`/api/conversations/${id}`)).body.title;
  app.mock.reset();
  app.mock.enqueueObject({ title: '"How tides work."' }, { title: "Another" });
  expect(await titleOf(await converse(app, "Explain how tides work"))).toBe("Explain how tides work");

  await app.api.patch(`${path}/defaults`, { quick_model: "quick/small" });
  expect(await titleOf(await converse(app, "Explain how tides work", "Explain how rain forms"))).toBe("How tides work");
  await converse(app, "Mercury", "what is the difference between the first two?");
  expect(app.mock.requests.map(({ body, structured }) => [body.model, structured])).toEqual([
    ["small", true],
    ["small", false],
  ]);
  expect((await app.api.delete("/api/settings/connections/quick")).body.servers).toHaveLength(1);
  expect((await app.api.get("/api/model")).body).toMatchObject({ connection: "server", quick: null });
});

test("the environment wins over the page", async () => {
  await app.restart({ env: { OPENAI_BASE_URL: app.mock.url, OPENAI_API_KEY: KEY, OPENAI_MODEL: "small" } });
  await converse(app, "hi");
  expect(app.mock.requests).toHaveLength(1);
  expect((await app.api.get(path)).body.source).toBe("environment");
  expect(await app.api.put(path, { base_url: other.url })).toMatchObject({
    status: 409,
    text: expect.stringContaining("environment wins"),
  });
});
