import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { LIMITS } from "@/lib/protocol/limits";
import { mcpToolset } from "@/lib/tools/mcp/mcp-toolset";
import { useLoopWorld } from "../support/loop-world";
import { referenceServer, startShop } from "../support/mcp-servers";
import { tempFolder } from "../support/test-database";

const newPerson = useLoopWorld();
let shop;
beforeAll(async () => void (shop = await startShop()));
beforeEach(() => void Object.assign(shop, { log: [], fault: undefined }));
afterAll(() => shop.close());

const call = (name, input = {}) => ({ type: "tool_call", name, arguments: JSON.stringify(input) });
const order = (item) => call("shop__order", { item });
const callsIn = ({ message }) => message.parts.filter(({ type }) => type === "tool_call");

function open(name, config) {
  const toolset = mcpToolset(name, config);
  onTestFinished(() => toolset.close());
  return toolset;
}

function customer({ toolset = open("shop", { url: shop.url }), timeoutMs = 60_000 } = {}) {
  const box = { toolset, toolsets: () => [box.toolset], timeoutMs };
  const readings = {
    "9": { reply: { intent: "UNCLEAR" } },
    "yes, but only two": { reply: { intent: "YES", condition: "only two" } },
  };
  const person = newPerson(readings, undefined, box);
  async function say(...messages) {
    let reply;
    for (const message of messages) reply = await person.send({ message });
    return reply;
  }
  return {
    ...person,
    box,
    say,
    again: ({ message }) => person.finished(person.chat.regenerate(message.id, {})),
    lastSeen: () => person.model.requests.at(-1).messages.at(-1),
  };
}

describe("approval", () => {
  test("a call waits for a yes, is explained exactly, and its result reaches the model", async () => {
    const { model, say, lastSeen, recorded } = customer();
    model.enqueue(["On it.", order("tea")], "Tea is on its way.");
    const asked = await say("Order tea");
    expect(asked.clarification).toMatchObject({ mode: "action", questions: [{ type: "yes_no" }] });
    expect(asked.message.parts.map(({ type, format }) => format ?? type)).toEqual([
      "markdown",
      "tool_call",
      "plain",
      "question",
    ]);
    for (const words of ["what do you mean?", "which is bigger?"])
      expect((await say(words)).message.content).toMatch(/“order” from shop.*\{"item":"tea"\}/);
    expect((await say("yes, but only two")).message.content).toContain("plain yes or no");
    expect(shop.log).toEqual([]);

    const done = await say("yes please");
    expect(shop.log).toEqual(["tea"]);
    expect(done.message).toMatchObject({ content: "Tea is on its way.", metadata: { mode: "chat" } });
    expect(model.requests.at(-1).messages.slice(1, 3)).toMatchObject([
      { role: "user", content: "Order tea" },
      { role: "assistant", content: "On it.", calls: [{ name: "shop__order" }] },
    ]);
    expect(lastSeen()).toMatchObject({ role: "tool", content: expect.stringMatching(/^Ordered tea[^]*only two/) });
    expect(recorded.map(({ type }) => type)).toEqual(["request"]);
  });

  test.each(["no", "skip"])("%s runs nothing, and the model cannot ask again", async (words) => {
    const { model, say } = customer();
    model.enqueue(order("tea"), order("tea"), "All right.");
    const done = await say("Order tea", words);
    expect([done.message.content, ...callsIn(done).map(({ status }) => status)]).toEqual([
      "All right.",
      "declined",
      "declined",
    ]);
    expect(shop.log).toEqual([]);
  });

  test("each of several calls has its own card, whatever a result says", async () => {
    const { model, say } = customer();
    model.enqueue([order("tea"), order("cake")]);
    expect((await say("Order both", "yes")).clarification.tool.arguments).toBe('{"item":"cake"}');
    await say("Tell me about Venus");
    expect(shop.log).toEqual(["tea"]);
    expect(
      model.requests
        .at(-1)
        .messages.map(({ role }) => role)
        .join(" "),
    ).toBe("system user assistant tool tool assistant user");
  });

  test.each([{ message: "always" }, { answers: { shortcut: "always" } }])(
    "%j holds until it is taken back",
    async (reply) => {
      const { model, say, send, chat } = customer();
      model.enqueue(order("tea"), "Done.", order("tea"), "Done.", order("cake"));
      await say("Order tea");
      await send(reply);
      expect((await say("Once more")).clarification).toBeNull();
      await chat.forgetAlways((await chat.listTools()).always[0].id);
      expect((await say("Order cake")).requires_clarification).toBe(true);
      expect(shop.log).toEqual(["tea", "tea"]);
    },
  );

  test("a toolset that is switched off is neither offered nor run", async () => {
    const { model, say, chat } = customer();
    model.enqueue(order("tea"));
    const { conversation_id } = await say("Order tea");
    await chat.updateConversation(conversation_id, { tools_off: ["mcp:shop"] });
    expect(callsIn(await say("yes"))).toMatchObject([{ status: "failed" }]);
    expect([shop.log, model.requests.at(-1).tools]).toEqual([[], undefined]);
  });
});

describe("a tool never runs twice", () => {
  test("through a retry, a regeneration or an edit", async () => {
    const { model, say, again, chat, finished } = customer();
    model.enqueue(order("tea"), new Error("The model fell over."));
    const asked = await say("Order tea");
    const failed = await say("always");
    expect(failed.message.status).toBe("failed");
    expect(callsIn(await again(await again(failed)))).toMatchObject([{ status: "done", reused: true }]);

    model.enqueue(order("tea"), "Done.", order("green tea"));
    const edit = () => finished(chat.editMessage(asked.message.parent_id, { message: "Order tea!" }));
    expect(callsIn(await edit())).toMatchObject([{ reused: true }]);
    // Other arguments make another call, which "always" does not cover on a second attempt.
    expect((await edit()).requires_clarification).toBe(true);
    expect(shop.log).toEqual(["tea"]);
  });

  test("when two tabs say yes at once", async () => {
    const { model, say, send } = customer();
    model.enqueue(order("tea"));
    const yes = { clarification_id: (await say("Order tea")).clarification.id, answers: { confirm: "yes" } };
    const tabs = await Promise.allSettled([send(yes), send(yes)]);
    expect([tabs.map(({ status }) => status).sort(), shop.log]).toEqual([["fulfilled", "rejected"], ["tea"]]);
  });

  test("after Stop, which cancels it", async () => {
    const { model, say, again, chat, lastSeen } = customer();
    model.enqueue(call("shop__hang"));
    const { conversation_id } = await say("Hang");
    const running = say("yes");
    await expect.poll(() => shop.log).toEqual(["began"]);
    await chat.stopAnswer(conversation_id);
    expect(callsIn(await running)).toMatchObject([{ status: "stopped" }]);
    await again(await running);
    expect(lastSeen().content).toContain("was not run again");
    await expect.poll(() => shop.log).toEqual(["began", "cancelled"]);
  });

  test("when its card comes from an import, which brings no record of it", async () => {
    const { model, say, database } = customer();
    model.enqueue(order("tea"));
    const { conversation_id } = await say("Order tea");
    await database.db.deleteFrom("tool_runs").where("conversation_id", "=", conversation_id).execute();
    expect([callsIn(await say("yes"))[0].result, shop.log]).toEqual([expect.stringContaining("imported"), []]);
  });
});

describe("a 2026 server's question", () => {
  test("is asked in steps, checked, and outlives a restart", async () => {
    const { model, say, box, again } = customer();
    model.enqueue(call("pizza"));
    expect((await say("A pizza", "yes")).clarification).toMatchObject({
      heading: "A question from shop",
      questions: [{ id: "size", options: [{ value: "Small" }, { value: "Large" }] }],
    });
    expect((await say("Large", "9")).message.content).toMatch(/does not fit[^]*The most is 5/);
    box.toolset = open("shop", { url: shop.url });
    const done = await say("make it 2, please", "no");
    await again(done);
    expect(callsIn(done)).toMatchObject([{ status: "done", result: "Pizza: accept" }]);
    expect(shop.log).toEqual([
      { action: "accept", content: { size: "Large", count: 2, spicy: false }, state: "basket-7" },
    ]);
  });

  test("is declined by a skip, and what was filled in is not sent", async () => {
    const { model, say } = customer();
    model.enqueue(call("shop__pizza"));
    await say("A pizza", "yes", "Small", "skip");
    expect(shop.log).toEqual([{ action: "decline", state: "basket-7" }]);
  });
});

describe("the answer goes on", () => {
  test.each([
    ["a server hangs", call("shop__hang"), /did not finish in 0.05 seconds/, { timeoutMs: 50 }],
    ["a server sends nonsense", order("tea"), /The call to shop failed/, { fault: "garbles" }],
    ["a server dies", order("tea"), /The call to shop failed/, { fault: "dies" }],
    ["a server refuses the arguments", call("shop__order", { item: 3 }), /item/, {}],
  ])("when %s", async (_, wanted, result, { timeoutMs, fault }) => {
    const { model, say } = customer({ timeoutMs });
    shop.fault = fault;
    model.enqueue(wanted, "Sorry.");
    expect((await say("Try it", "yes")).message.parts).toMatchObject([
      { status: "failed", result: expect.stringMatching(result) },
      { text: "Sorry." },
    ]);
  });

  test.each([
    [{ command: "askback-has-no-such-command" }, "Its command was not found."],
    [{ command: process.execPath, args: ["-e", ""] }, "It stopped, or closed the connection."],
  ])("when %j cannot start", async (config, why) => {
    const { message } = await customer({ toolset: open("gone", config) }).say("Hello");
    expect(message.parts).toMatchObject([{ type: "text" }, { text: `The tools of gone were left out. ${why}` }]);
  });

  test("when a result is too long, or the model never stops calling", async () => {
    const { model, say } = customer();
    model.enqueue(...Array(LIMITS.toolSteps + 1).fill(order("novel")));
    const done = await say("Order novels", "always");
    expect(shop.log).toHaveLength(LIMITS.toolSteps);
    expect(callsIn(done)[0].result).toMatch(/^x{20000}\n\[Cut here/);
    expect([model.requests.at(-1).tools, done.message.parts.at(-1).type]).toEqual([undefined, "notice"]);
  });
});

test("a built-in tool runs unasked, cites its sources, and they outlast the model's question", async () => {
  const run = async (_, { cite }) => ({
    type: "result",
    text: `[${cite({ title: "Tides", url: "https://a.test/" })}]`,
  });
  const tool = { spec: { name: "look", description: "", parameters: {} }, title: "Look", run };
  const { model, say, lastSeen } = customer({ toolset: { id: "look", name: "Look", tools: async () => [tool] } });
  model.enqueue(call("look"), call("ask_user", { question: "Which coast?" }), "At noon [1].");
  const { message } = await say("When is high tide", "The west");
  expect(lastSeen()).toMatchObject({ role: "tool", content: expect.stringContaining("The west") });
  expect(message.parts.at(-1)).toMatchObject({ type: "source", number: 1, title: "Tides" });
});

describe("server-everything, on the 2025 protocol", () => {
  let toolset;
  beforeAll(() => void (toolset = mcpToolset("everything", referenceServer("everything"))));
  afterAll(() => toolset.close());
  const elicit = call("everything__trigger-elicitation-request");

  test("two people who are asked at once each give their own answer", async () => {
    const people = { Ada: customer({ toolset }), Grace: customer({ toolset }) };
    for (const { model, say } of Object.values(people)) {
      model.enqueue(elicit);
      await say("Ask me", "yes");
    }
    for (const [name, { say }] of Object.entries(people).reverse())
      expect(callsIn(await say(name, "no", "Send my answers so far"))[0].result).toContain(
        `Name: ${name}\n- Agreed to terms: false`,
      );
  });

  test("a question whose call is no longer held open says so", async () => {
    const { model, say } = customer({ toolset });
    model.enqueue(elicit);
    const { clarification } = await say("Ask me", "yes");
    toolset.abandon(clarification.tool.call_id);
    expect(callsIn(await say("Ada"))).toMatchObject([
      { status: "failed", result: expect.stringContaining("no longer waiting") },
    ]);
  });

  test("a link is shown with its host, and an image becomes a file", async () => {
    const { model, say } = customer({ toolset });
    model.enqueue(call("trigger-url-elicitation", { url: "https://pay.example.test/x" }), call("get-tiny-image"));
    const asked = await say("Pay", "yes");
    expect(asked.clarification_question).toContain("at pay.example.test.");
    expect(asked.clarification.tool).toMatchObject({ asks: "link", url: "https://pay.example.test/x" });
    expect(callsIn(await say("yes"))[0].result).toContain('"accept"');
    expect((await say("yes")).message.parts.at(-1)).toMatchObject({ type: "file", file: { media_type: "image/png" } });
  });
});

test("server-filesystem writes a file only after a yes, and only once", async () => {
  const folder = tempFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = path.join(folder, "note.txt");
  const { model, say, again } = customer({ toolset: open("files", referenceServer("filesystem", folder)) });
  model.enqueue(call("files__write_file", { path: file, content: "Hello" }));
  await say("Write a note");
  expect(existsSync(file)).toBe(false);
  const done = await say("yes");
  expect(readFileSync(file, "utf8")).toBe("Hello");
  rmSync(file);
  await again(done);
  expect(existsSync(file)).toBe(false);
});
