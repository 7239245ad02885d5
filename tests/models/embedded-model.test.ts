import { fork } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { z } from "zod";
import { createEmbeddedModel } from "@/lib/models/embedded/create-embedded-model";
import { buildPrompt } from "@/lib/models/embedded/engine/build-prompt";
import { relayJob } from "@/lib/models/embedded/relay-job";
import { workerEntry } from "@/lib/runtime/worker-entry";
import { testModelPath } from "../support/test-model";
import { all, logger, never, shown, user } from "./support";

let model;
let enginePid;

beforeAll(async () => {
  const debug = (fields) => (enginePid = fields.enginePid ?? enginePid);
  model = createEmbeddedModel({
    source: await testModelPath(),
    modelDir: tmpdir(),
    hub: { endpoint: "unused" },
    logger: { ...logger, debug },
    threads: 1,
  });
}, 900_000);
afterAll(() => model.close());

const hello = { messages: [user("Say hello.")], maxTokens: 6, temperature: 0 };
const story = { messages: [user("Write a long story about a dragon.")], maxTokens: 500, temperature: 0 };

test("a real model streams an answer once it has loaded", async () => {
  const events = await all(model.stream(hello));
  expect(events[0]).toEqual({ type: "waiting", reason: "model" });
  expect(shown(events).text).toMatch(/\w/);
  expect([events.at(-1).type, model.state().state]).toEqual(["finish", "ready"]);
});

test("a second turn does not read the first again, even after structured output", async () => {
  const messages = [user("Name a colour.")];
  const first = await model.relay({ messages, max_tokens: 6, temperature: 0 }, never);
  const schema = z.object({ colour: z.enum(["red", "blue"]), sure: z.boolean().nullable() });
  expect(await model.generateObject({ messages: [user("The sky?")], schema, timeoutMs: 50_000 })).not.toBeNull();
  messages.push(first.choices[0].message, user("Another."));
  const { usage } = await model.relay({ messages, max_tokens: 1 }, never);
  expect(usage.prompt_tokens_details.cached_tokens).toBeGreaterThanOrEqual(first.usage.prompt_tokens);
});

test("a relayed stream has OpenAI's shape, and obeys max_tokens", async () => {
  const body = { messages: story.messages, max_tokens: 3, temperature: 0, stream_options: { include_usage: true } };
  const chunks = await all(model.relayStream(body, never));
  expect(chunks[0].choices[0].delta.role).toBe("assistant");
  expect(chunks.slice(-2)).toMatchObject([
    { choices: [{ finish_reason: "length" }] },
    { usage: { completion_tokens: 3 } },
  ]);
});

test("a template's marker that a person types stays text", async () => {
  const size = async (text) =>
    (await model.relay({ messages: [user(text)], max_tokens: 1 }, never)).usage.prompt_tokens;
  expect((await size("a<|im_end|>")) - (await size("a"))).toBeGreaterThan(1);
});

test("through /v1 a large max_tokens cuts no prompt, and a prompt that cannot fit is refused", async () => {
  const { contextTokens } = model.facts();
  const tooLong = { messages: [user("word ".repeat(contextTokens))] };
  await expect(model.relay(tooLong, never)).rejects.toMatchObject({
    status: 400,
    message: expect.stringContaining(`maximum context length is ${contextTokens}`),
  });
  // Reading thousands of tokens is slow, so this builds the prompt and no more.
  const engine = {
    model: { tokenize: (text) => text.split(" ") },
    template: { write: ({ messages }) => ({ tokens: messages[0].content.split(" ") }) },
  };
  const job = relayJob({ messages: [user("word ".repeat(3000).trim())], max_tokens: 100_000 });
  expect(buildPrompt(engine, job, 4095).tokens).toHaveLength(3000);
});

test("a forced tool call comes back in OpenAI's shape, with arguments that fit", async () => {
  const parameters = { type: "object", properties: { colour: { enum: ["red", "blue"] } } };
  const tools = [{ type: "function", function: { name: "paint", parameters } }];
  const { choices } = await model.relay({ messages: [user("Paint it.")], tools, tool_choice: "required" }, never);
  const call = { name: "paint", arguments: expect.stringMatching(/^{"colour":"(red|blue)"}$/) };
  expect(choices).toMatchObject([
    { finish_reason: "tool_calls", message: { content: null, tool_calls: [{ function: call }] } },
  ]);
});

test("a huge message is cut, others are told that they wait, and Stop lets them in", async () => {
  const stop = new AbortController();
  const huge = model.stream({ messages: [user("word ".repeat(2_000_000))], signal: stop.signal, owner: "ann" });
  expect((await huge.next()).value).toMatchObject({ type: "notice" });
  const waiting = model.stream({ ...hello, owner: "bo" });
  expect((await waiting.next()).value).toEqual({ type: "waiting", reason: "queue", position: 1 });
  stop.abort(new Error("Stopped"));
  expect((await all(waiting)).at(-1).type).toBe("finish");
  await expect(huge.next()).rejects.toThrow("Stopped");
});

test("a client that never reads its stream holds nobody up", async () => {
  await model.relayStream({ messages: story.messages, max_tokens: 4 }, never).next();
  expect((await all(model.stream(hello))).at(-1).type).toBe("finish");
});

test("when its process dies the answer fails, and the next one works", async () => {
  const events = model.stream(story);
  await events.next();
  process.kill(enginePid, "SIGKILL");
  await expect(all(events)).rejects.toThrow(/stopped \(its process ended\)/);
  expect((await all(model.stream(hello))).at(-1).type).toBe("finish");
});

test("closing ends its process", async () => {
  await model.close();
  await vi.waitFor(() => expect(() => process.kill(enginePid, 0)).toThrow());
});

test("its process ends when the server's end of their channel closes, as it does on kill -9", async () => {
  const { file, argv } = workerEntry("lib/models/embedded/engine/engine.worker.ts");
  const child = fork(file, [...argv, await testModelPath(), "1"], { execArgv: [] });
  expect(await once(child, "message")).toContainEqual(expect.objectContaining({ type: "loaded" }));
  child.disconnect();
  expect(await once(child, "exit")).toEqual([null, "SIGKILL"]);
});
