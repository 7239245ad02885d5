import { afterAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { createRegistry } from "@/lib/models/registry/create-registry";
import { createModelServer } from "@/lib/server/model-server";
import { readSettings } from "@/lib/server/settings";
import { SERVER_OWNER, storeFor } from "@/lib/store/store";
import { all, logger, never, shown, user } from "../models/support";
import { createFakeModel } from "../support/fake-model";
import { createHold, startMockOpenAi } from "../support/mock-openai";
import { openTestDatabase } from "../support/test-database";

const KEY = "sk-hosted";
const local = await startMockOpenAi({ models: ["llama"], defaultReply: "Local." });
const hosted = await startMockOpenAi({ models: ["mini", "openai/large"], apiKey: KEY, defaultReply: "Hosted." });
beforeEach(() => [local, hosted].forEach((mock) => mock.reset()));
afterAll(() => Promise.all([local.close(), hosted.close()]));

const LOCAL = { name: "Ollama", base_url: local.url };
const HOSTED = { name: "Router", base_url: hosted.url, api_key: KEY, model: "mini" };

async function world() {
  const database = await openTestDatabase();
  onTestFinished(database.close);
  const person = storeFor(database, "ann").settings;
  return {
    server: storeFor(database, SERVER_OWNER).settings,
    choose: (model: string) => person.set({ model }),
    choice: async () => (await person.all()).model,
    async start(env = {}) {
      const settings = readSettings({ EMBEDDED_MODEL: `${database.location.dataDir}/tiny.gguf`, ...env });
      const models = await createModelServer(settings, database, logger);
      onTestFinished(models.model.close);
      const say = async (model?: string) =>
        shown(await all(models.model.stream({ messages: [user("Hi")], model }))).text;
      return { ...models, say };
    },
  };
}

describe("several connections", () => {
  test("connection/model reaches each, and the first one added is the default", async () => {
    const { add, say, list, model } = await (await world()).start();
    await add(HOSTED);
    await add(LOCAL);
    expect([await say(), await say("ollama/llama"), await say("router/openai/large"), await say()]).toEqual([
      "Hosted.",
      "Local.",
      "Hosted.",
      "Hosted.",
    ]);
    expect(hosted.requests.slice(-2).map(({ body }) => body.model)).toEqual(["openai/large", "mini"]);
    expect(list()).toMatchObject({
      connections: [{ id: "ollama" }, { id: "router" }, { id: "built-in", destination: null }],
      default_model: "router/mini",
    });
    expect(await model.listModels()).toEqual(["mini", "openai/large", "ollama/llama"]);
    await model.relay({ model: "ollama/llama", messages: [] }, never);
    expect(local.requests.at(-1)?.body.model).toBe("llama");
  });

  test("one person's choice is never borrowed for another's helper call", async () => {
    const { add, say, model } = await (await world()).start();
    await add({ ...HOSTED, model: undefined });
    await say("router/mini");
    await model.generateObject({ messages: [], schema: z.object({}), timeoutMs: 5000 });
    expect(hosted.requests.filter(({ structured }) => structured)).toEqual([]);
  });

  test("a released store's server and plain names keep their meaning, whatever is added", async () => {
    const { server, start, choose, choice } = await world();
    await server.set({ model_server: { base_url: hosted.url, api_key: KEY } });
    await choose("openai/large");
    const { add, say, setDefaults } = await start();
    expect((await add({ ...LOCAL, name: "OpenAI" })).id).toBe("openai-2");
    await setDefaults({ default_model: "openai-2/llama" });
    expect([await choice(), await say("openai/large"), await say()]).toEqual(["openai/large", "Hosted.", "Local."]);
  });

  test("removing a connection drops the choices of it, and no others", async () => {
    const { start, choose, choice } = await world();
    const { add, remove, setDefaults, list } = await start();
    for (const server of [HOSTED, LOCAL, { ...LOCAL, name: "Spare" }]) await add(server);
    await setDefaults({ default_model: "ollama/llama", quick_model: "ollama/llama" });
    await choose("ollama/llama");
    await remove("spare");
    expect(await choice()).toBe("ollama/llama");
    await remove("ollama");
    expect([await choice(), list()]).toMatchObject([undefined, { default_model: "router/mini", quick_model: null }]);
    await expect(remove("ollama")).rejects.toMatchObject({ status: 404 });
    await expect(setDefaults({ quick_model: "ollama/llama" })).rejects.toThrow(/names no connection/);
  });

  test("a choice does not outlive the environment's server, which the page cannot change", async () => {
    const { start, choose, choice } = await world();
    const first = await start({ OPENAI_BASE_URL: hosted.url });
    await choose("mini");
    await first.setDefaults({ default_model: "server/mini" });
    await expect(first.remove("server")).rejects.toMatchObject({ status: 409 });
    await start({ OPENAI_BASE_URL: hosted.url });
    expect(await choice()).toBe("mini");
    const { say } = await start({ OPENAI_BASE_URL: local.url });
    expect([await choice(), await say(), local.requests[0]?.body.model]).toEqual([undefined, "Local.", "llama"]);
  });

  test("with accounts and a server, the built-in model is offered only if the admin says so", async () => {
    const { list, setDefaults, say } = await (await world()).start({ AUTH: "accounts", OPENAI_BASE_URL: local.url });
    expect([list().connections.length, await say("built-in/tiny")]).toEqual([1, "Local."]);
    expect((await setDefaults({ offers_built_in: true })).connections).toHaveLength(2);
  });

  test("a saved key is kept for its own URL only", async () => {
    const { add, change } = await (await world()).start();
    await add(HOSTED);
    expect((await change("router", { base_url: hosted.url })).servers[0]?.has_key).toBe(true);
    expect((await change("router", { base_url: local.url })).servers[0]?.has_key).toBe(false);
    expect(JSON.stringify(local.requests)).not.toContain(KEY);
  });
});

describe("connecting", () => {
  const refuse = (message: string, status = 400) => ({ status, body: { error: { message } } });

  test.each([
    ["a key that a public list hides", { fault: 401 }, /API key/],
    ["a model that is not there", { fault: 404 }, /no such model/],
    ["an empty account", refuse("Insufficient credits", 402), /out of credit/],
    ["a web page", { fault: "html" }, /web page/],
  ])("says what is wrong with %s, and saves nothing", async (_, reply, message) => {
    const { add, connect, check, settings } = await (await world()).start();
    local.setDefault(reply);
    for (const step of [add, connect, check]) await expect(step(LOCAL)).rejects.toThrow(message);
    expect(settings().servers).toEqual([]);
  });

  test("asks a chat model for one token, under the name that it takes", async () => {
    const { check } = await (await world()).start();
    local.setModels(["text-embedding-3", "retired", "thinker"]);
    local.enqueue(
      { fault: 404 },
      refuse("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."),
      refuse("Could not finish the message because max_tokens or model output limit was reached."),
    );
    expect((await check(LOCAL)).model).toBe("thinker");
    expect(local.requests.at(-1)?.body).toMatchObject({ max_completion_tokens: 1 });
  });
});

describe("when a server takes over from the built-in model", () => {
  /** An answer that has given `first`, and whose model is then shut down. */
  async function answerAcrossSwitch(first) {
    const routingTo = (model) => {
      const connection = { id: "any", name: "Any", model };
      return { connections: [connection], byDefault: { connection, model: undefined } };
    };
    const builtIn = createFakeModel({ info: { kind: "embedded" } });
    const { hold, release } = createHold();
    builtIn.enqueue([first, hold, new Error("Shut down")]);
    let routing = routingTo(builtIn);
    const events = createRegistry(() => routing)
      .stream({ messages: [] })
      [Symbol.asyncIterator]();
    await events.next();
    routing = routingTo(createFakeModel());
    release();
    return shown(await all({ [Symbol.asyncIterator]: () => events })).text;
  }

  test("an answer that was only waiting goes to the server", async () => {
    expect(await answerAcrossSwitch({ type: "waiting", reason: "model" })).toBe("A fake answer.");
  });

  test("an answer that had begun fails, so that two models' words are never joined", async () => {
    await expect(answerAcrossSwitch("Half")).rejects.toThrow("Shut down");
  });
});
