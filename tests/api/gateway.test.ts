import { createOpenAI } from "@ai-sdk/openai";
import { streamText } from "ai";
import OpenAI from "openai";
import { describe, expect, test } from "vitest";
import { lastPrompt, useApp } from "../support/use-app";

const app = useApp({ env: { OPENAI_MODEL: "mock-model" }, mock: { models: ["mock-model", "acme/large"] } });
const client = (defaultHeaders = {}) =>
  new OpenAI({ baseURL: `${app.url}/v1`, apiKey: "unused", maxRetries: 0, defaultHeaders });
const user = (content) => ({ role: "user", content });

/** Plays a client that keeps the transcript, and gives every reply. */
async function transcript(...said) {
  const messages = [];
  for (const text of said) {
    messages.push(user(text));
    const { choices } = await client({ "X-Clarify": "ask" }).chat.completions.create({ model: "mock-model", messages });
    messages.push({ role: "assistant", content: choices[0].message.content });
  }
  return messages.filter(({ role }) => role === "assistant").map(({ content }) => content);
}

test("the models are listed, each with a name that turns questions on", async () => {
  expect((await client().models.list()).data.map(({ id }) => id)).toEqual([
    "mock-model",
    "mock-model:clarify",
    "acme/large",
    "acme/large:clarify",
    "askback",
    "askback:clarify",
  ]);
});

test("one model is found by its name, which may hold a slash, encoded or not", async () => {
  for (const id of ["mock-model", "mock-model:clarify", "askback", "acme/large"])
    expect(await client().models.retrieve(id)).toEqual({ id, object: "model", created: 0, owned_by: "askback" });
  expect((await app.api.get("/v1/models/acme/large:clarify")).body.id).toBe("acme/large:clarify");
  await expect(client().models.retrieve("nothing")).rejects.toBeInstanceOf(OpenAI.NotFoundError);
});

test("a stored response carries a question across a restart, until it is deleted", async () => {
  const { responses } = client({ "X-Clarify": "ask" });
  const asked = await responses.stream({ model: "askback", input: "Mercury" }).finalResponse();
  expect(asked.output_text).toContain("Which Mercury do you mean?");
  await app.restart();
  expect((await responses.retrieve(asked.id)).output_text).toBe(asked.output_text);

  const reply = { model: "askback", input: "the metal", previous_response_id: asked.id };
  expect((await responses.create(reply)).output_text).toBe("A mock answer.");
  expect(lastPrompt(app)).toMatch(/^Mercury[^]*The element/);
  await responses.delete(asked.id);
  await expect(responses.create(reply)).rejects.toMatchObject({ status: 404 });
});

test.each(["responses", "chat"])("the AI SDK is asked and replies, through its %s model", async (kind) => {
  const model = createOpenAI({ baseURL: `${app.url}/v1`, apiKey: "unused" })[kind]("askback:clarify");
  const asked = streamText({ model, prompt: "Mercury" });
  expect(await asked.text).toContain("Which Mercury do you mean?");
  const messages = [user("Mercury"), ...(await asked.response).messages, user("2")];
  expect(await streamText({ model, messages }).text).toBe("A mock answer.");
  expect(lastPrompt(app)).toMatch(/^Mercury[^]*The element/);
});

test("by default it never asks, and parameters, parts and tools pass through", async () => {
  app.mock.enqueue({ toolCall: { name: "look_up", arguments: { q: "Mercury" } } });
  const request = {
    messages: [
      user([
        { type: "text", text: "Mercury" },
        { type: "image_url", image_url: { url: "data:image/png;base64,AAAA" } },
      ]),
    ],
    temperature: 0.2,
    seed: 7,
    tools: [{ type: "function", function: { name: "look_up", parameters: { type: "object" } } }],
  };
  const completion = await client().chat.completions.create({ model: "askback", ...request });
  expect(app.mock.requests[0].body).toMatchObject({ ...request, model: "mock-model" });
  expect(completion.choices[0].message.tool_calls[0].function).toEqual({
    name: "look_up",
    arguments: '{"q":"Mercury"}',
  });
  expect(completion.usage.total_tokens).toBeGreaterThan(0);
});

test.each([
  ["mock-model", "A mock answer."],
  ["mock-model:clarify", "Which Mercury do you mean?\n\n1. The planet"],
])("%s streams, with usage", async (model, start) => {
  const stream = client().chat.completions.stream({
    model,
    messages: [user("Mercury")],
    stream_options: { include_usage: true },
  });
  const { choices, usage } = await stream.finalChatCompletion();
  expect(choices[0].message.content.startsWith(start)).toBe(true);
  expect([choices[0].finish_reason, typeof usage.total_tokens]).toEqual(["stop", "number"]);
});

describe("with questions on", () => {
  test("the question and its count are recovered from the transcript, and nothing is stored", async () => {
    const [, first, second, third, answer] = await transcript("Mercury", "what do you mean?", "huh", "explain", "2");
    expect(first).toContain("Your options are:");
    expect(second).not.toBe(first);
    expect(third).toContain("or we can skip this for now");
    expect(answer).toBe("A mock answer.");
    expect(app.mock.requests.map(({ body }) => body.messages.length)).toEqual([1]);
    expect(lastPrompt(app)).toMatch(/^Mercury[^]*The element/);
    expect((await app.api.get("/api/conversations")).body.conversations).toEqual([]);
  });

  test.each([
    [["Mercury", "skip"], /Assume that.*The planet/],
    [["When did he die?", "Napoleon"], /^When did he die\?[^]*Napoleon\n\nWith that in mind, give your answer\.$/],
    [["Mercury", "how do I center a div?"], /^how do I center a div\?$/],
    [["Mercury", "1", "what do you mean?"], /^what do you mean\?$/],
  ])("%j reaches the model as %s", async (said, prompt) => {
    await transcript(...said);
    expect(lastPrompt(app)).toMatch(prompt);
  });

  test("no cancels, and calls no model", async () => {
    expect((await transcript("Mercury", "never mind"))[1]).toContain("cancelled");
    expect(app.mock.requests).toEqual([]);
  });
});

describe("errors have OpenAI's shape", () => {
  test("for a bad request", async () => {
    await expect(client().chat.completions.create({ model: "mock-model", messages: [] })).rejects.toMatchObject({
      status: 400,
      type: "invalid_request_error",
      message: expect.stringContaining("messages"),
    });
  });

  test("for a model that fails before it streams, or while it does", async () => {
    const request = { model: "mock-model", messages: [user("hi")] };
    app.mock.enqueue({ fault: 401 }, { fault: "cut", text: "Half" });
    await expect(client().chat.completions.create({ ...request, stream: true })).rejects.toMatchObject({
      status: 502,
      type: "server_error",
    });
    await expect(client().chat.completions.stream(request).finalContent()).rejects.toMatchObject({
      code: "model_failed",
    });
  });
});

test("a client that leaves cancels the call to the model", async () => {
  app.mock.enqueue({ text: "One two", hold: new Promise(() => {}) });
  for await (const chunk of await client().chat.completions.create({
    model: "mock-model",
    messages: [user("hi")],
    stream: true,
  })) {
    if (chunk.choices[0]?.delta.content) break;
  }
  await expect.poll(() => app.mock.requests[0].aborted).toBe(true);
});
