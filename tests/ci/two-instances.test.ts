import { afterAll, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { signUp } from "../support/accounts";
import { apiClient } from "../support/api-client";
import { launchServer } from "../support/launch-server";
import { createHold, startMockOpenAi } from "../support/mock-openai";
import { freshLocation } from "../support/test-database";

const message = "Explain how tides work";
let mock, location, servers, a, b;

beforeAll(async () => {
  [mock, location] = await Promise.all([startMockOpenAi(), freshLocation()]);
  const { dataDir, databaseUrl } = location;
  const env = {
    AUTH: "accounts",
    RATE_LIMIT_PER_MINUTE: "1000",
    DATA_DIR: dataDir,
    DATABASE_URL: databaseUrl,
    MODEL_DIR: dataDir,
    HF_ENDPOINT: mock.url,
  };
  // Both start, and migrate, at once.
  servers = await Promise.all([launchServer(env), launchServer(env)]);
  a = await signUp(apiClient(servers[0].url), "admin");
  b = apiClient(servers[1].url, { authorization: `Bearer ${(await a.post("/api/keys", { name: "Key" })).body.key}` });
  await a.put("/api/settings/model", { base_url: mock.url });
  await vi.waitUntil(async () => (await b.get("/api/health")).status === 200, 30_000);
});
beforeEach(() => mock.reset());
afterAll(async () => {
  await Promise.all(servers.map((server) => server.stop("SIGKILL")));
  await Promise.all([mock.close(), location.remove()]);
});

/** An answer on the first server that has said "One", joined from the second. */
async function heldAnswer() {
  const { hold, release } = createHold();
  mock.enqueue({ text: "One two three", hold });
  const own = await a.stream("/api/chat", { message });
  const path = `/api/conversations/${(await own.until("start")).data.conversation_id}`;
  const joined = await b.stream(`${path}/stream`);
  await joined.until("delta");
  return { own, joined, path, release, conversation_id: own.events[0].data.conversation_id };
}

test("a sign-in on one holds on the other", async () => {
  const member = await signUp(apiClient(servers[1].url), "member");
  expect((await member.at(servers[0].url).get("/api/session")).body.user.name).toBe("member");
});

test("a question asked on one is explained on the other, and answered exactly once", async () => {
  const { conversation_id, clarification } = await a.chat({ message: "Mercury" });
  expect((await b.chat({ conversation_id, message: "huh" })).clarification).toMatchObject({
    id: clarification.id,
    meta_count: 1,
  });

  const click = { conversation_id, clarification_id: clarification.id, answers: { sense: "planet" } };
  const replies = await Promise.all([a, b, a, b].map((api) => api.post("/api/chat", click)));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
  expect(mock.requests).toHaveLength(1);
});

test("one send that reaches both is stored once", async () => {
  const replies = await Promise.all([a, b].map((api) => api.chat({ message, client_message_id: "both" })));
  expect(replies[1].message).toEqual(replies[0].message);
  expect(mock.requests).toHaveLength(1);
});

test("an answer is joined from the other", async () => {
  const { joined, release } = await heldAnswer();
  release();
  expect([(await joined.end()).event, joined.text()]).toEqual(["done", "One two three"]);
});

test("an answer is stopped from the other", async () => {
  const { own, path } = await heldAnswer();
  await b.post(`${path}/stop`);
  expect((await own.end()).data.message).toMatchObject({ status: "stopped", content: "One" });
  await expect.poll(() => mock.requests[0].aborted).toBe(true);
});

test("an answer whose server died is marked failed, and the conversation goes on", async () => {
  const { joined, conversation_id } = await heldAnswer();
  await servers[0].stop("SIGKILL");
  expect((await joined.end()).data.message).toMatchObject({ status: "failed", content: "One" });
  expect((await b.chat({ conversation_id, message })).message.status).toBe("complete");
});
