import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { createRemoteModel } from "@/lib/models/remote/create-remote-model";
import { startLlamaServer } from "@/scripts/bench/start-llama-server";
import { all, logger, never, shown, user } from "../models/support";
import { startApp } from "../support/start-app";
import { testModelPath } from "../support/test-model";

let server;
let model;

beforeAll(async () => {
  const binary = process.env.LLAMA_SERVER;
  if (!binary) throw new Error("Set LLAMA_SERVER to the path of llama-server.");
  server = await startLlamaServer({ binary, file: await testModelPath(), threads: 1, context: 512 });
  model = createRemoteModel({ baseUrl: server.url, apiKey: server.apiKey, logger });
}, 900_000);
afterAll(() => server?.close());

const ask = (request, using = model) =>
  all(using.stream({ messages: [user("Say hello.")], maxTokens: 8, temperature: 0, ...request }));

test("its only model streams an answer", async () => {
  expect(shown(await ask({})).text).toMatch(/\w/);
  expect(model.info().name).toBe("local");
});

test("its context is the one that it was started with", async () => {
  expect(await model.check()).toEqual({ models: ["local"], model: "local", context_tokens: 512 });
});

test("one chat moves between the built-in model, llama-server and a hosted service, with no restart", async () => {
  const app = await startApp({
    env: { OPENAI_BASE_URL: undefined, EMBEDDED_MODEL: await testModelPath(), EMBEDDED_THREADS: "1" },
    mock: { apiKey: "sk-hosted", models: ["maker/large", "maker/small"] },
  });
  onTestFinished(app.close);
  const { api, mock } = app;
  const [builtIn] = (await api.get("/api/models?connection=built-in")).body.models;
  let conversation_id;

  /** A 135M model may never end by itself, so it is stopped once it has said something. */
  async function say(choice: string, message: string) {
    await api.patch("/api/preferences", { model: choice });
    const stream = await api.stream("/api/chat", { conversation_id, message });
    ({ conversation_id } = (await stream.until("start")).data);
    for (let said = ""; !said.trim();) said = (await stream.until("delta")).data.text;
    await api.post(`/api/conversations/${conversation_id}/stop`);
    return (await stream.end()).data.message;
  }

  const answers = [await say(`built-in/${builtIn}`, "Explain how tides work")];
  await api.post("/api/settings/connections", { name: "llama.cpp", base_url: server.url, api_key: server.apiKey });
  await api.post("/api/settings/connections", { name: "Hosted", base_url: mock.url, api_key: "sk-hosted" });
  mock.reset();
  answers.push(await say("llama-cpp/local", "Explain how rain forms"));
  answers.push(await say("hosted/maker/small", "Explain how clouds form"));
  answers.push(await say(`built-in/${builtIn}`, "Explain how snow forms"));

  expect(answers.map(({ metadata }) => metadata.model)).toEqual([builtIn, "local", "maker/small", builtIn]);
  expect(mock.requests).toHaveLength(1);
  const seen = mock.requests[0].body.messages.filter(({ role }) => role === "assistant");
  expect(seen.map(({ content }) => content)).toEqual(answers.slice(0, 2).map(({ content }) => content));
});

test("a wrong key is explained", async () => {
  const stranger = createRemoteModel({ baseUrl: server.url, apiKey: "wrong", model: "local", logger });
  await expect(ask({}, stranger)).rejects.toThrow(/refused the API key/);
});

test("structured output fits its schema", async () => {
  const schema = z.object({ colour: z.enum(["red", "blue"]) });
  const request = { messages: [user("The sky?")], schema, timeoutMs: 50_000, temperature: 0, maxTokens: 100 };
  expect((await model.generateObject(request))?.colour).toMatch(/red|blue/);
});

test("an offer of tools still gets an answer", async () => {
  const tools = [{ name: "ask_user", description: "Ask.", parameters: { type: "object", properties: {} } }];
  expect((await ask({ tools })).at(-1).type).toBe("finish");
});

test.each([
  [
    "a message beyond its context",
    user(`${"The cat sat on the mat. ".repeat(4000)}Where did the cat sit?`),
    /cut to fit/,
  ],
  ["an image", { ...user("What is this?"), images: ["data:image/png;base64,AAAA"] }, /image/],
])("%s is answered, with a notice", async (_, message, notice) => {
  const events = await ask({ messages: [message] });
  expect(events[0]).toEqual({ type: "notice", text: expect.stringMatching(notice) });
  expect(events.at(-1).type).toBe("finish");
});

test("a relayed request gets its usage", async () => {
  const body = { messages: [user("Hi")], max_tokens: 2, stream_options: { include_usage: true } };
  expect((await model.relay(body, never)).usage.completion_tokens).toBe(2);
  expect((await all(model.relayStream(body, never))).at(-1).usage.completion_tokens).toBe(2);
});
