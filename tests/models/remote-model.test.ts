import { getGlobalDispatcher, MockAgent, setGlobalDispatcher } from "undici";
import { afterAll, afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import type { ModelEvent, ModelRequest } from "@/lib/models/chat-model";
import { createRemoteModel } from "@/lib/models/remote/create-remote-model";
import { createHold, startMockOpenAi } from "../support/mock-openai";
import type { MockReply } from "../support/mock-openai-reply";
import { all, assistant, logger, never, shown, user } from "./support";

const mock = await startMockOpenAi();
beforeEach(() => mock.reset());
afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});
afterAll(() => mock.close());

const connect = (settings = {}) =>
  createRemoteModel({ baseUrl: mock.url, model: "mock-model", logger, timeouts: { retryDelayMs: 1 }, ...settings });
const ask = (request: Partial<ModelRequest> = {}, model = connect()) =>
  all(model.stream({ messages: [user("Hi")], ...request }));
const refuse = (message: string, status = 400): MockReply => ({ status, body: { error: { message } } });
const tools = [{ name: "ask_user", description: "Ask.", parameters: { type: "object" } }];
const picture = { ...user("What is this?"), images: ["data:image/png;base64,AAAA"] };
const deltas = (...list: object[]): MockReply => ({ chunks: list.map((delta) => ({ choices: [{ delta }] })) });
const noticesIn = (events: ModelEvent[]) => events.flatMap((event) => (event.type === "notice" ? [event.text] : []));
const longChat = [
  ...Array.from({ length: 100 }, () => [user("word ".repeat(40)), assistant("word ".repeat(40))]).flat(),
  user("And now?"),
];

describe("an answer", () => {
  test.each<[string, MockReply]>([
    ["reasoning_content", { reasoning: "Let me see.", text: "It is 4." }],
    ["reasoning", { reasoning: "Let me see.", reasoningField: "reasoning", text: "It is 4." }],
    ["split tags", { text: ["<thi", "nk>Let me see.</", "think>\n\nIt is 4."] }],
    ["a lone closing tag", { text: ["Let me ", "see.</think>", "It is 4."] }],
    [
      "content parts",
      deltas(
        { content: [{ type: "thinking", thinking: [{ type: "text", text: "Let me " }] }] },
        {
          content: [
            { type: "reasoning", text: "see." },
            { type: "text", text: "It is 4." },
          ],
        },
      ),
    ],
    ["reasoning_details", deltas({ reasoning_details: [{ summary: "Let me see." }] }, { content: "It is 4." })],
    [
      "an unstreamed reply",
      { status: 200, body: { choices: [{ message: { reasoning: "Let me see.", content: "It is 4." } }] } },
    ],
  ])("keeps thinking apart when it comes as %s", async (_, reply) => {
    mock.enqueue(reply);
    const events = await ask();
    expect(shown(events)).toEqual({ reasoning: "Let me see.", text: "It is 4." });
    expect(events.at(-1)).toEqual({ type: "finish", reason: "stop" });
  });

  test("gives a tool call whole", async () => {
    mock.enqueue({ toolCall: { name: "ask_user", arguments: { question: "Which?" } } });
    expect(await ask({ tools })).toEqual([
      { type: "tool_call", id: "call_mock", name: "ask_user", arguments: '{"question":"Which?"}' },
      { type: "finish", reason: "tool_calls" },
    ]);
  });

  test("passes over chunks with no choices, and says when it ran out of room", async () => {
    mock.enqueue({ fault: "no_choices", text: "Fine", finishReason: "length" });
    expect(await ask()).toEqual([
      { type: "text", text: "Fine" },
      { type: "finish", reason: "length" },
    ]);
  });

  test("is cancelled at the server by Stop, and throws the reason", async () => {
    mock.enqueue({ text: "one two", hold: createHold().hold });
    const stop = new AbortController();
    const events = connect()
      .stream({ messages: [user("Hi")], signal: stop.signal })
      [Symbol.asyncIterator]();
    await events.next();
    const next = events.next();
    stop.abort(new Error("Stopped"));
    await expect(next).rejects.toThrow("Stopped");
    await vi.waitFor(() => expect(mock.requests[0]?.aborted).toBe(true), 5000);
  });

  test("is cancelled at the server when its reader leaves", async () => {
    mock.enqueue({ text: "one two", hold: createHold().hold });
    for await (const event of connect().stream({ messages: [user("Hi")] })) if (event.type === "text") break;
    await vi.waitFor(() => expect(mock.requests[0]?.aborted).toBe(true), 5000);
  });
});

describe("a fault", () => {
  test.each<[MockReply, RegExp, number]>([
    [{ fault: 401 }, /needs an API key/, 1],
    [{ fault: 404 }, /no such model/, 1],
    [{ fault: 429, retryAfter: 0 }, /rate limiting/, 3],
    [{ fault: 429, retryAfter: 600 }, /in 600 s/, 1],
    [{ status: 429, body: { error: { code: "insufficient_quota" } } }, /out of credit/, 1],
    [{ fault: 500 }, /failed \(500\)/, 3],
    [{ status: 400, body: { detail: "No such thing" } }, /It said: "No such thing"/, 1],
    [refuse("Please pass a valid API key"), /needs an API key/, 1],
    [refuse("Or fewer max_tokens. You can only afford 3.", 402), /out of credit.*afford 3/, 1],
    [
      {
        status: 400,
        body: { error: { message: "Provider returned error", metadata: { raw: '{"error":{"message":"Busy"}}' } } },
      },
      /It said: "Busy"/,
      1,
    ],
    [{ fault: "html" }, /web page/, 1],
    [{ fault: "context_too_long" }, /too long/, 1],
    [{ fault: "cut", text: "Half" }, /cut the answer off/, 1],
    [{ fault: "unfinished", text: "Half" }, /cut the answer off/, 1],
    [{ fault: "error_mid_stream", text: "Half" }, /The model crashed/, 1],
    [{ text: "Half", finishReason: "content_filter" }, /content filter/, 1],
    [{ fault: "nothing" }, /empty answer/, 1],
    [{ fault: "no_choices" }, /empty answer/, 1],
    [{ text: " \n" }, /empty answer/, 1],
  ])("%j is explained, and the next message works", async (reply, message, calls) => {
    const model = connect();
    mock.setDefault(reply);
    await expect(ask({}, model)).rejects.toMatchObject({
      code: "model_failed",
      message: expect.stringMatching(message),
    });
    expect(mock.requests).toHaveLength(calls);
    mock.reset();
    expect(shown(await ask({}, model)).text).toBe("A mock answer.");
  });

  test.each([
    [{ firstTokenMs: 100 }, undefined],
    [{ idleMs: 100 }, "Half"],
  ])("a server that hangs times out by %j", async (timeouts, text) => {
    mock.enqueue({ fault: "hang", text });
    await expect(ask({}, connect({ timeouts }))).rejects.toThrow(/timed out/);
  });

  test("that passes is waited out, and the person is told", async () => {
    mock.enqueue({ fault: 429, retryAfter: 0 }, "Back");
    // The back-off would outlast the test, so only Retry-After can have set the pause.
    const events = await ask({}, connect({ timeouts: { retryDelayMs: 1e6 } }));
    expect(events.slice(0, 2)).toEqual([
      { type: "waiting", reason: "retry" },
      { type: "text", text: "Back" },
    ]);
  });

  test("a server that is down is named", async () => {
    const gone = await startMockOpenAi();
    await gone.close();
    await expect(ask({}, connect({ baseUrl: gone.url }))).rejects.toThrow(/cannot be reached \(ECONNREFUSED\)/);
  });

  test.each([400, 401, 403, 500])("%i never shows the key", async (status) => {
    mock.setDefault(refuse("Bad key secret-1234 given", status));
    const error = await ask({}, connect({ apiKey: "secret-1234" })).catch((thrown) => thrown);
    expect(error.message).toContain(String(status));
    expect(`${error.message} ${error.cause}`).not.toContain("secret-1234");
  });
});

test.each([
  ["a key from the page", { apiKey: "wrong" }, "refused the API key (401). Set it in Settings."],
  ["no key on the page", {}, "needs an API key (401). Set it in Settings."],
  ["a key from the environment", { apiKey: "wrong", fromEnvironment: true }, "(401). Set it in OPENAI_API_KEY."],
  [
    "a password in the environment's URL",
    { baseUrl: mock.url.replace("//", "//ann:wrong@"), fromEnvironment: true },
    "refused the password in its URL (401). Set it in OPENAI_BASE_URL.",
  ],
])("a refusal of %s says where to change it", async (_, settings, advice) => {
  mock.enqueue({ fault: 401 });
  await expect(ask({}, connect(settings))).rejects.toThrow(advice);
});

describe("the connection", () => {
  test("takes nothing from the environment", async () => {
    vi.stubEnv("OPENAI_API_KEY", "from-env");
    vi.stubEnv("OPENAI_ORG_ID", "from-env");
    vi.stubEnv("OPENAI_CUSTOM_HEADERS", "x-extra: from-env");
    await ask();
    expect(JSON.stringify(mock.requests[0]?.headers)).not.toMatch(/from-env|authorization/);
  });

  test.each(["/", "/chat/completions"])("takes a URL that ends in %s", async (ending) => {
    await ask({}, connect({ baseUrl: mock.url + ending, apiKey: " key\n" }));
    expect(mock.requests[0]?.headers.authorization).toBe("Bearer key");
  });

  test("sends a URL's password as a sign-in", async () => {
    await ask({}, connect({ baseUrl: mock.url.replace("//", "//ann:p%40ss@") }));
    expect(mock.requests[0]?.headers.authorization).toBe(`Basic ${btoa("ann:p@ss")}`);
  });

  test("takes the server's only model, and asks for a choice among several", async () => {
    const model = connect({ model: undefined });
    mock.setModels(["a", "b"]);
    await expect(ask({}, model)).rejects.toThrow(/2 models \(a, b\)\. Choose one/);
    mock.setModels(["a"]);
    await ask({}, model);
    expect([mock.requests[0]?.body.model, model.info().name]).toEqual(["a", "a"]);
  });
});

/** Answers every call to `origins` in place of the network, and lists the calls. */
function intercept(origins: Record<string, { statusCode: number; responseOptions?: object }>) {
  const [usual, agent, calls] = [getGlobalDispatcher(), new MockAgent(), []];
  agent.disableNetConnect();
  setGlobalDispatcher(agent);
  onTestFinished(() => setGlobalDispatcher(usual));
  const data = { data: [{ id: "claude" }], choices: [{ message: { content: "Hi" } }] };
  for (const [origin, reply] of Object.entries(origins)) {
    agent
      .get(origin)
      .intercept({ path: /./, method: /./ })
      .reply(({ path, headers }) => (calls.push({ url: origin + path, ...headers }), { ...reply, data }))
      .persist();
  }
  return calls;
}

test("Anthropic's list is asked for in Anthropic's own way, and its answers in OpenAI's", async () => {
  const calls = intercept({ "https://api.anthropic.com": { statusCode: 200 } });
  await connect({ baseUrl: "https://api.anthropic.com/v1", apiKey: "secret", model: undefined }).check();
  expect(calls.slice(0, 2)).toMatchObject([
    { url: "https://api.anthropic.com/v1/models?limit=1000", "x-api-key": "secret", "anthropic-version": "2023-06-01" },
    { url: "https://api.anthropic.com/v1/chat/completions", authorization: "Bearer secret" },
  ]);
  expect(calls[0]).not.toHaveProperty("authorization");
});

test("a redirect is followed, and the key stays with the server that it was given for", async () => {
  const headers = { location: "https://new.test/v1/chat/completions" };
  const calls = intercept({
    "https://old.test": { statusCode: 308, responseOptions: { headers } },
    "https://new.test": { statusCode: 200 },
  });
  const events = await ask({}, connect({ baseUrl: "https://old.test/v1", apiKey: "secret" }));
  expect(events[0]).toEqual({ type: "text", text: "Hi" });
  expect(calls.map(({ authorization }) => authorization)).toEqual(["Bearer secret", undefined]);
});

describe("a server that refuses", () => {
  test.each<[string, Partial<ModelRequest>, MockReply, string]>([
    ["tools", { tools }, { fault: "refuse_tools" }, '"tools"'],
    ["tools with a 500", { tools }, refuse("tools param requires --jinja flag", 500), '"tools"'],
    ["images", { messages: [picture] }, { fault: "refuse_images" }, "image_url"],
    ["temperature", { temperature: 0 }, refuse("Unsupported value: 'temperature'"), "temperature"],
    ["max_tokens", { maxTokens: 9 }, refuse("Unsupported parameter: 'max_tokens'"), '"max_tokens"'],
    [
      "the system role",
      { messages: [{ role: "system", content: "Be brief." }, user("Hi")] },
      refuse("System role not supported"),
      "system",
    ],
  ])("%s is asked without, now and later", async (_, request, refusal, mark) => {
    const model = connect();
    mock.enqueue(refusal);
    expect(shown(await ask(request, model)).text).toBe("A mock answer.");
    await ask(request, model);
    expect(mock.requests.map(({ body }) => JSON.stringify(body).includes(mark))).toEqual([true, false, false]);
  });

  test("tools has them shown as off, with its reason, and offered again later", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const model = connect();
    mock.enqueue({ fault: "refuse_tools" });
    expect(noticesIn(await ask({ tools }, model))).toEqual([expect.stringMatching(/refused tools.*does not support/)]);
    const { off } = await model.limits();
    expect(off).toMatchObject([{ feature: "tools", reason: "This model does not support tools." }]);
    vi.setSystemTime(off[0].retry_at);
    await ask({ tools }, model);
    expect([mock.requests.at(-1)?.body.tools, (await model.limits()).off]).toEqual([[expect.anything()], []]);
  });

  test.each([
    ["keeps them by turning thinking off", "Fine", "reasoning", true],
    [
      "loses them if thinking cannot be turned off",
      refuse("'reasoning_effort' does not support 'none'"),
      "tools",
      false,
    ],
  ])("tools beside thinking %s", async (_, withNone, feature, keepsTools) => {
    const model = connect();
    const refusal = refuse("Function tools with reasoning_effort are not supported. Set reasoning_effort to 'none'.");
    mock.setDefault((body) => (!body.tools ? "Fine" : body.reasoning_effort === "none" ? withNone : refusal));
    expect(noticesIn(await ask({ tools }, model))).toHaveLength(1);
    expect(Boolean(mock.requests.at(-1)?.body.tools)).toBe(keepsTools);
    expect((await model.limits()).off).toMatchObject([{ feature }]);
  });

  test("an answer that a small balance cannot cover is asked for a shorter one", async () => {
    mock.enqueue(
      refuse("More credits, or fewer max_tokens. You requested up to 65536 tokens, but can only afford 1,454.", 402),
    );
    expect(noticesIn(await ask())).toEqual([expect.stringMatching(/balance is low/)]);
    expect(mock.requests[1]?.body.max_tokens).toBe(1454);
  });

  test.each([
    ["image exceeds 5 MB maximum", 400, "BAD".repeat(9)],
    ["Image must be smaller than 8000 pixels", 400, "BAD"],
    ["You uploaded an unsupported image.", 400, "BAD"],
    ["Request Entity Too Large", 413, "BAD".repeat(9)],
  ])("one image with %j is still sent the next, and the person is told why", async (reason, status, data) => {
    const bad = { ...user("And this?"), images: [`data:image/png;base64,${data}`] };
    const later = [bad, assistant("I cannot see it."), picture];
    mock.setDefault((body) => (JSON.stringify(body).includes("BAD") ? refuse(reason, status) : "A cat."));
    const model = connect();
    expect(noticesIn(await ask({ messages: [bad] }, model))).toEqual([expect.stringContaining(reason)]);
    expect(noticesIn(await ask({ messages: later }, model))).toEqual([]);
    expect(mock.requests).toHaveLength(3);
    expect(JSON.stringify(mock.requests[2]?.body)).toContain("AAAA");
    // After a restart nothing is remembered, and the bad one has to be found again.
    expect(noticesIn(await ask({ messages: later }))).toEqual([expect.stringContaining("an earlier image")]);
    expect(JSON.stringify(mock.requests.at(-1)?.body)).toContain("AAAA");
  });

  test.each(["This model's maximum context length is 2048 tokens.", "n_keep: 9143 >= n_ctx: 2048"])(
    "a long conversation with %j gets its recent turns, and its limit is remembered",
    async (reason) => {
      const model = connect();
      mock.enqueue(refuse(reason));
      expect(noticesIn(await ask({ messages: longChat }, model))).toEqual([expect.stringMatching(/oldest messages/)]);
      await ask({ messages: longChat }, model);
      expect(mock.requests.map(({ body }) => body.messages.length < 30)).toEqual([false, true, true]);
      expect(mock.requests[2]?.body.messages.at(-1)?.content).toBe("And now?");
    },
  );

  test("a long message gets it cut, and the person is told once", async () => {
    mock.setDefault((body) => (JSON.stringify(body).length > 9000 ? { fault: "context_too_long" } : "Read"));
    const events = await ask({ messages: [user("word ".repeat(20_000))] });
    expect(events.map(({ type }) => type)).toEqual(["notice", "text", "finish"]);
  });
});

describe("the context", () => {
  const loaded = (context_length?: number) => ({ models: [{ name: "mock-model:latest", context_length }] });
  function ollamaThatLoads() {
    let running = { models: [] };
    return { "/api/ps": () => running, "/api/generate": () => (running = loaded(2048)) };
  }

  test.each<[string, Record<string, () => object>]>([
    ["Ollama", { "/api/ps": () => loaded(2048) }],
    ["Ollama, with the model not loaded", ollamaThatLoads()],
    ["an older Ollama", { "/api/ps": () => loaded(), "/api/show": () => ({ parameters: "num_ctx      2048" }) }],
    ["llama.cpp", { "/props": () => ({ default_generation_settings: { n_ctx: 2048 } }) }],
    [
      "LM Studio",
      {
        "/api/v1/models": () => ({
          models: [{ loaded_instances: [{ id: "mock-model", config: { context_length: 2048 } }] }],
        }),
      },
    ],
  ])("of %s is known before anything is sent, and the person hears what did not fit", async (_, routes) => {
    const model = connect();
    mock.setRoutes(routes);
    expect(noticesIn(await ask({ messages: longChat }, model))).toEqual([expect.stringMatching(/oldest messages/)]);
    expect(mock.requests.map(({ body }) => body.messages.length < 30)).toEqual([true]);
    expect((await model.limits()).context_tokens).toBe(2048);
  });

  test.each(["context_length", "max_model_len", "context_window", "max_input_tokens"])(
    "is read from a list's %s",
    async (field) => {
      mock.setModels([{ id: "mock-model", [field]: 8192 }]);
      expect((await connect().limits()).context_tokens).toBe(8192);
    },
  );

  test("is not overrun by a table of numbers, which takes a token for each digit", async () => {
    mock.setRoutes({ "/api/ps": () => loaded(2048) });
    expect(noticesIn(await ask({ messages: [user("2024,17.5,903\n".repeat(300))] }))).toHaveLength(1);
    expect(mock.requests[0]?.body.messages[0]?.content.length).toBeLessThan(2048);
  });

  test("is not found by loading a model that nobody has asked", async () => {
    mock.setRoutes(ollamaThatLoads());
    expect((await connect().limits()).context_tokens).toBeNull();
  });
});

describe("structured output", () => {
  const request = { messages: [user("Count")], schema: z.object({ n: z.number() }), timeoutMs: 20_000 };

  test.each<[MockReply, unknown]>([
    ['{"n": 3}', { n: 3 }],
    ['<think>{"n": 1}</think>Here:\n```json\n{"n": 3}\n```', { n: 3 }],
    ['{"n": "three"}', null],
    ["No idea", null],
    [{ fault: 401 }, null],
  ])("%j gives %j", async (reply, value) => {
    mock.enqueueObjectReply(reply);
    expect(await connect().generateObject(request)).toEqual(value);
  });

  test("leaves a reasoning model room to think", async () => {
    mock.enqueueObjectReply((body) =>
      body.max_tokens > 500 ? '{"n": 3}' : { reasoning: "Hm", finishReason: "length" },
    );
    expect(await connect().generateObject({ ...request, maxTokens: 20 })).toEqual({ n: 3 });
  });

  test("gives null when late", async () => {
    mock.enqueueObjectReply({ fault: "hang" });
    expect(await connect().generateObject({ ...request, timeoutMs: 50 })).toBeNull();
  });

  test("works on a server that refuses json_schema", async () => {
    mock.setRefused("json_schema");
    mock.enqueueObject({ n: 3 });
    expect(await connect().generateObject(request)).toEqual({ n: 3 });
  });
});

describe("a relayed request", () => {
  const body = { messages: [user("Hi")], seed: 7, tools: [{ type: "function", function: { name: "f" } }] };

  test("keeps its parameters, through a retry, and gets its usage", async () => {
    mock.enqueue({ fault: 500 }, "Hello");
    const reply = await connect().relay(body, never);
    expect(reply).toMatchObject({ choices: [{ message: { content: "Hello" } }], usage: { total_tokens: 2 } });
    expect(mock.requests[1]?.body).toEqual({ ...body, model: "mock-model", stream: false });
  });

  test("streams the server's chunks, usage last", async () => {
    const chunks = await all(connect().relayStream({ ...body, stream_options: { include_usage: true } }, never));
    expect(chunks.at(-1)).toMatchObject({ choices: [], usage: { completion_tokens: 3 } });
  });

  test.each<[MockReply, number]>([
    [{ fault: "refuse_tools" }, 400],
    [{ fault: 429, retryAfter: 600 }, 429],
    [{ fault: 401 }, 502],
    [{ fault: "unfinished", text: "Half" }, 502],
    [{ fault: "no_choices" }, 502],
    [{ fault: "html" }, 502],
  ])("that meets %j fails with %i", async (reply, status) => {
    mock.setDefault(reply);
    await expect(connect().relay(body, never)).rejects.toMatchObject({ status });
    await expect(all(connect().relayStream(body, never))).rejects.toMatchObject({ status });
  });
});
