import { createOpenAI } from "@ai-sdk/openai";
import { generateText, Output, stepCountIs, streamText, tool } from "ai";
import fc from "fast-check";
import OpenAI from "openai";
import { zodTextFormat } from "openai/helpers/zod";
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { POST } from "@/app/v1/responses/route";
import { createGateway } from "@/lib/gateway/create-gateway";
import { newResponse } from "@/lib/gateway/responses/new-response";
import { writeOutput } from "@/lib/gateway/responses/write-output";
import { provideServices } from "@/lib/http/services";
import { createRemoteModel } from "@/lib/models/remote/create-remote-model";
import { responseSchema } from "@/lib/protocol/responses";
import { upkeepQueries } from "@/lib/store/queries/upkeep";
import { storeFor } from "@/lib/store/store";
import { all } from "../models/support";
import { scriptedAsking } from "../support/loop-world";
import { startMockOpenAi } from "../support/mock-openai";
import { openTestDatabase, silentLogger as logger } from "../support/test-database";

// The real clients call the real route in this process. tests/api/gateway.test.ts does so over HTTP.

let mock, database, store;
beforeAll(async () => {
  [mock, database] = await Promise.all([startMockOpenAi(), openTestDatabase()]);
  store = storeFor(database, "person");
  const model = createRemoteModel({ baseUrl: mock.url, logger });
  const gateway = createGateway({ ...scriptedAsking(), model, logger }, store);
  provideServices({
    accounts: { identify: () => ({ user: {} }), admit() {} },
    callerFor: () => ({ gateway }),
    reportError() {},
  });
});
beforeEach(() => mock.reset());
afterAll(() => Promise.all([mock.close(), database.close()]));

/** They are held, because a request that has been collected no longer passes on its signal. */
const requests = [];
function fetch(url, init) {
  requests.push(new Request(url, init));
  return POST(requests.at(-1), { params: Promise.resolve({}) });
}
const connection = { baseURL: "http://localhost/v1", apiKey: "unused", fetch };
const { responses } = new OpenAI({ ...connection, maxRetries: 0 });
const vercel = createOpenAI(connection);
const model = "askback";
const user = (content) => ({ role: "user", content });
const sent = () => mock.requests.at(-1).body;

/** Each keeps a conversation in its client's usual way, and gives a function that says one thing in it. */
function byPreviousId(call) {
  let previous_response_id;
  return async (input) => {
    const response = await call({ model: "askback:clarify", input, previous_response_id });
    previous_response_id = response.id;
    return response.output_text;
  };
}
function byItems() {
  const input = [];
  return async (text) => {
    input.push(user(text));
    const response = await responses.create({ model: "askback:clarify", input, store: false });
    input.push(...response.output);
    return response.output_text;
  };
}
function byVercelMessages(call) {
  const messages = [];
  return async (text) => {
    messages.push(user(text));
    const result = await call({ model: vercel("askback:clarify"), messages });
    messages.push(...(await result.response).messages);
    return result.text;
  };
}

test.each([
  ["openai, by previous_response_id", () => byPreviousId((body) => responses.create(body))],
  ["openai, streamed", () => byPreviousId((body) => responses.stream(body).finalResponse())],
  ["openai, with nothing stored", byItems],
  ["the AI SDK's generateText", () => byVercelMessages(generateText)],
  ["the AI SDK's streamText", () => byVercelMessages(streamText)],
])("%s is asked, gets an explanation, replies and goes on", async (_, begin) => {
  const say = begin();
  expect(await say("Mercury")).toMatch(/^Which Mercury do you mean\?\n\n1\. /);
  expect(await say("what do you mean?")).toContain("Your options are:");
  mock.enqueue({ reasoning: "The metal, then.", text: "It is a liquid." });
  expect(await say("2")).toBe("It is a liquid.");
  expect(sent().messages).toEqual([user(expect.stringMatching(/^Mercury[^]*The element/))]);

  expect(await say("Why?")).toBe("A mock answer.");
  expect(sent().messages.slice(-2)).toEqual([{ role: "assistant", content: "It is a liquid." }, user("Why?")]);
});

test("settings and parts reach the model under their chat names, and by default nothing is asked", async () => {
  const url = "data:image/png;base64,AAAA";
  const response = await responses.create({
    model,
    instructions: "Be brief.",
    input: [
      { role: "developer", content: "Use metres." },
      user([
        { type: "input_text", text: "Mercury" },
        { type: "input_image", image_url: url, detail: "low" },
      ]),
    ],
    max_output_tokens: 50,
    temperature: 0,
    reasoning: { effort: "low" },
    tool_choice: "auto",
  });
  expect(sent()).toEqual({
    model: "mock-model",
    messages: [
      { role: "system", content: "Be brief." },
      { role: "system", content: "Use metres." },
      user([
        { type: "text", text: "Mercury" },
        { type: "image_url", image_url: { url, detail: "low" } },
      ]),
    ],
    max_tokens: 50,
    temperature: 0,
    reasoning_effort: "low",
    stream: false,
  });
  expect(responseSchema.parse(response)).toMatchObject({ status: "completed", usage: { total_tokens: 6 } });

  await responses.create({ model, input: "More", previous_response_id: response.id });
  expect(JSON.stringify(sent().messages)).not.toContain("Be brief.");
});

test.each([generateText, streamText])("the AI SDK runs its own tool over two steps: %#", async (call) => {
  mock.enqueue({ text: "Looking.", toolCall: { name: "weather", arguments: { city: "Leeds" } } }, "It is wet.");
  const weather = tool({ inputSchema: z.object({ city: z.string() }), execute: ({ city }) => `Rain in ${city}` });
  const result = await call({ model: vercel(model), prompt: "Weather?", tools: { weather }, stopWhen: stepCountIs(2) });
  expect([await result.text, await result.finishReason]).toEqual(["It is wet.", "stop"]);
  expect(sent().tools).toMatchObject([{ function: { name: "weather", parameters: { required: ["city"] } } }]);
  const made = { id: "call_mock", type: "function", function: { name: "weather", arguments: '{"city":"Leeds"}' } };
  expect(sent().messages).toEqual([
    user("Weather?"),
    { role: "assistant", content: "Looking.", tool_calls: [made] },
    { role: "tool", tool_call_id: "call_mock", content: "Rain in Leeds" },
  ]);
});

test("a tool's picture follows the results of its step", async () => {
  const call = (call_id) => ({ type: "function_call", call_id, name: "look", arguments: "{}" });
  const result = (call_id, output) => ({ type: "function_call_output", call_id, output });
  const picture = [{ type: "input_image", image_url: "data:image/png;base64,AAAA" }];
  await responses.create({
    model,
    input: [user("Look"), call("a"), call("b"), result("a", picture), result("b", "No")],
  });
  expect(sent().messages.map(({ role }) => role)).toEqual(["user", "assistant", "tool", "tool", "user"]);
  expect(sent().messages[4].content[0].type).toBe("image_url");
});

test("both clients get structured output", async () => {
  const schema = z.object({ city: z.string() });
  mock.enqueueObject({ city: "Leeds" }, { city: "York" });
  const parsed = await responses.parse({ model, input: "Where?", text: { format: zodTextFormat(schema, "place") } });
  expect(sent().response_format).toMatchObject({ type: "json_schema", json_schema: { name: "place", strict: true } });
  const { output } = await generateText({ model: vercel(model), prompt: "Where?", output: Output.object({ schema }) });
  expect([parsed.output_parsed, output]).toEqual([{ city: "Leeds" }, { city: "York" }]);
});

test("thinking streams apart from the answer, and a length limit makes it incomplete", async () => {
  mock.enqueue({ reasoning: "Let me see.", text: "One two", finishReason: "length" });
  const result = streamText({ model: vercel(model), prompt: "Count" });
  expect(await Promise.all([result.reasoningText, result.text, result.finishReason])).toEqual([
    "Let me see.",
    "One two",
    "length",
  ]);
  expect((await result.usage).outputTokens).toBe(5);
});

test("fields that Askback chose are changed for a server that refuses them", async () => {
  const refusal = (message) => ({ status: 400, body: { error: { message } } });
  mock.enqueue(refusal("Use 'max_completion_tokens' instead."), refusal("Unknown field: stream_options"));
  const { output_text } = await responses.stream({ model, input: "hi", max_output_tokens: 20 }).finalResponse();
  expect(output_text).toBe("A mock answer.");
  expect(sent()).toEqual({ model: "mock-model", messages: [user("hi")], stream: true, max_completion_tokens: 20 });
});

describe("when something goes wrong", () => {
  test.each([
    [{ input: undefined }, 400, "input is missing"],
    [{ input: [] }, 400, "input must have at least one message"],
    [{ input: [{ type: "mcp_call" }] }, 400, "input.0.type must be one of: message,"],
    [{ input: [user([{ type: "input_file", file_id: "file_1" }])] }, 400, "keeps no files by id"],
    [{ tools: [{ type: "web_search" }] }, 400, "tools.0.type must be function"],
    [{ background: true }, 400, "background is not supported"],
    [{ conversation: "conv_1" }, 400, "Use previous_response_id"],
    [{ previous_response_id: "resp_1" }, 404, "resp_1 was not found"],
    [{ input: [{ type: "item_reference", id: "msg_1" }] }, 404, "msg_1 was not found"],
  ])("%j is refused, with the cause", async (fields, status, words) => {
    await expect(responses.create({ model, input: "hi", ...fields })).rejects.toMatchObject({
      status,
      message: expect.stringContaining(words),
    });
  });

  test("references cannot add up to more than a request could hold", async () => {
    mock.enqueue({ text: ["x".repeat(500_000)] });
    const [{ id }] = (await responses.create({ model, input: "hi" })).output;
    const input = Array(70).fill({ type: "item_reference", id });
    await expect(responses.create({ model, input })).rejects.toMatchObject({ status: 413 });
  });

  test("an early failure has its own status, and a late one reaches both clients as an error", async () => {
    mock.enqueue({ fault: 401 }, { fault: "cut", text: "Half" }, { fault: "cut", text: "Half" });
    await expect(responses.create({ model, input: "hi", stream: true })).rejects.toMatchObject({ status: 502 });
    await expect(responses.stream({ model, input: "hi" }).finalResponse()).rejects.toThrow("cut the answer off");
    const onError = vi.fn();
    expect(await streamText({ model: vercel(model), prompt: "hi", onError }).finishReason).toBe("error");
    expect(onError.mock.calls.map(([{ error }]) => error.message)).toEqual([expect.stringContaining("cut the answer")]);
  });

  test("a client that stops an answer cancels the model, and can go on from the half that it has", async () => {
    mock.enqueue({ text: "One two", hold: new Promise(() => {}) });
    let id;
    for await (const event of await responses.create({ model, input: "Count", stream: true })) {
      id ??= event.response.id;
      if (event.delta) break;
    }
    await expect.poll(async () => (await store.responses.find(id))?.response.status).toBe("cancelled");
    await expect.poll(() => mock.requests[0].aborted).toBe(true);
    await responses.create({ model, input: "Go on", previous_response_id: id });
    expect(sent().messages.map(({ content }) => content)).toEqual(["Count", "One", "Go on"]);
  });
});

test("a response is kept for 30 days after its last use, and not at all with store: false", async () => {
  const create = async (fields) => (await responses.create({ model, input: "hi", ...fields })).id;
  const [unused, used, unstored] = [await create(), await create(), await create({ store: false })];
  expect(await store.responses.find(unstored)).toBeUndefined();
  const used_at = new Date(Date.now() - 31 * 24 * 3600 * 1000).toISOString();
  await database.db.updateTable("responses").set({ used_at }).execute();
  await create({ previous_response_id: used });
  await upkeepQueries(database).purge();
  expect(await store.responses.find(unused)).toBeUndefined();
  expect((await store.responses.get(used)).id).toBe(used);
});

test("whatever a server streams, each item's deltas add up to it, and every item that opens is closed", async () => {
  const delta = fc.oneof(
    fc.record({ content: fc.string(), reasoning_content: fc.string() }, { requiredKeys: [] }),
    fc.record({
      tool_calls: fc.array(fc.record({ index: fc.nat(2), function: fc.record({ arguments: fc.string() }) })),
    }),
    fc.jsonValue({ maxDepth: 2 }),
  );
  const property = fc.asyncProperty(fc.array(delta), async (deltas) => {
    const response = newResponse({}, model);
    const chunks = deltas.map((each) => ({ choices: [{ delta: each }] }));
    const events = await all(writeOutput(response, chunks));
    responseSchema.parse(response).output.forEach((item, index) => {
      const own = events.filter(({ output_index }) => output_index === index);
      expect(own.map((event) => event.delta ?? "").join("")).toBe(
        item.arguments ?? (item.content ?? item.summary)[0].text,
      );
      expect([own[0].type, own.at(-1).type]).toEqual(["response.output_item.added", "response.output_item.done"]);
    });
  });
  await fc.assert(property);
});
