import { afterAll, beforeAll, expect, test } from "vitest";
import { z } from "zod";
import { createRemoteModel } from "@/lib/models/remote/create-remote-model";
import { startLlamaServer } from "@/scripts/bench/start-llama-server";
import { all, logger, never, shown, user } from "../models/support";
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
