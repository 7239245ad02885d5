import { describe, expect, test } from "vitest";
import { chatResponseSchema } from "@/lib/protocol/chat";
import { converse, lastPrompt, messagesOf, useApp } from "../support/use-app";

const app = useApp();
const click = ({ conversation_id, clarification }, body) =>
  app.api.post("/api/chat", { conversation_id, clarification_id: clarification.id, ...body });

test("42 gets a question, then an explanation, and a choice gets the model's answer", async () => {
  const asked = chatResponseSchema.parse(await converse(app, "42"));
  expect(asked).toMatchObject({
    requires_clarification: true,
    reply_intent: null,
    clarification: { original_query: "42", meta_count: 0 },
  });
  expect(asked.possible_interpretations.join()).toMatch(/Mathematics.*Hitchhiker/);

  const explained = await app.api.chat({ conversation_id: asked.conversation_id, message: "what do you mean?" });
  expect(explained).toMatchObject({
    reply_intent: "META",
    clarification_question: asked.clarification_question,
    clarification: { id: asked.clarification.id, meta_count: 1 },
    message: { content: expect.stringContaining("Your options are:") },
  });
  expect(app.mock.requests).toEqual([]);

  const answered = await app.api.chat({ conversation_id: asked.conversation_id, message: "the second one" });
  expect(answered).toMatchObject({
    reply_intent: "OPTION_SELECTED",
    clarification: null,
    message: { content: "A mock answer.", status: "complete" },
  });
  expect(lastPrompt(app)).toMatch(/^42\n[^]*Hitchhiker/);
  expect(app.mock.requests[0].body.messages).toHaveLength(2);
});

test.each(["it", "what is", "tell me about", "When did he die?", "fix this code"])(
  "%s gets a question",
  async (message) => {
    expect((await converse(app, message)).requires_clarification).toBe(true);
    expect((await app.api.post("/api/clarify/analyze", { message })).body).toMatchObject({
      is_ambiguous: true,
      suggested_clarification: expect.any(String),
    });
  },
);

test.each(["hi", "2+2", "What is Python?", "What is the capital of France?", "what do you mean?"])(
  "%s goes to the model",
  async (message) => {
    expect((await converse(app, message)).message.content).toBe("A mock answer.");
    expect(lastPrompt(app)).toContain(message);
    expect((await app.api.post("/api/clarify/analyze", { message })).body).toMatchObject({
      is_ambiguous: false,
      suggested_clarification: null,
    });
  },
);

test("a follow-up that the conversation makes clear is answered with that conversation", async () => {
  app.mock.enqueue("Napoleon Bonaparte was a French emperor.");
  expect((await converse(app, "Who was Napoleon?", "When did he die?")).requires_clarification).toBe(false);
  expect(app.mock.requests[1].body.messages.map(({ role }) => role)).toEqual(["system", "user", "assistant", "user"]);
});

test("without interactive_mode it answers its best guess, states it and logs it", async () => {
  const { body } = await app.api.post("/api/chat", { message: "Mercury" });
  expect(body).toMatchObject({
    requires_clarification: false,
    assumptions: [{ text: expect.stringContaining("planet") }],
  });
  expect(app.mock.requests[0].body.tools).toBeUndefined();
  await expect.poll(() => app.server().output()).toContain('"kind":"several_senses"');
  expect(app.server().output()).not.toContain("Mercury");
});

describe("a reply", () => {
  test.each([
    ["the metal", "OPTION_SELECTED", "The element"],
    ["sure", "YES", "The planet"],
    ["you decide", "SKIP", "The planet"],
    ["the car brand", "ANSWERED", "the car brand"],
  ])("%s is %s, and the model sees it with the original query", async (reply, intent, seen) => {
    expect((await converse(app, "Mercury", reply)).reply_intent).toBe(intent);
    expect(lastPrompt(app)).toMatch(new RegExp(`^Mercury\n[^]*${seen}`));
  });

  test("on a new topic leaves the card unanswered", async () => {
    const reply = await converse(app, "Mercury", "how do I center a div?");
    expect(reply).toMatchObject({ reply_intent: "NEW_TOPIC", clarification: null });
    expect(lastPrompt(app)).toBe("how do I center a div?");
    expect((await messagesOf(app, reply.conversation_id))[2].metadata.reply.outcome).toBe("unanswered");
  });

  test("of neither invites the person's own words, which are not questioned again", async () => {
    const invited = await converse(app, "Mercury", "neither");
    expect(invited).toMatchObject({
      reply_intent: "NO",
      clarification: null,
      message: { content: expect.stringContaining("“Mercury”") },
    });
    expect(app.mock.requests).toEqual([]);
    expect(
      (await app.api.chat({ conversation_id: invited.conversation_id, message: "Jaguar" })).requires_clarification,
    ).toBe(false);
    expect(app.mock.requests[0].body.messages[1].content).toBe("Mercury");
  });

  test.each([
    ["show all the options", "Answer briefly for each"],
    ["skip", "Assume that I mean"],
    ["the element", "The element"],
  ])("of %s works after the way out", async (reply, seen) => {
    const wayOut = await converse(app, "Mercury", "huh", "what?", "explain");
    expect(wayOut.message.content).toContain("or we can skip this for now");
    expect((await app.api.chat({ conversation_id: wayOut.conversation_id, message: reply })).clarification).toBeNull();
    expect(lastPrompt(app)).toContain(seen);
  });

  test("that skips with no guess gets a general answer that says what is missing", async () => {
    expect((await converse(app, "When did he die?", "skip")).assumptions).toHaveLength(1);
    expect(lastPrompt(app)).toContain("say briefly what is missing");
  });

  test("with no conversation is worked into the client's original query", async () => {
    await app.api.chat({
      is_clarification_response: true,
      clarification_response: "the band",
      original_query: "Queen",
    });
    expect(lastPrompt(app)).toBe("Queen\n\nTo clarify: the band\n\nWith that in mind, give your answer.");
  });

  test("never takes the client's original query over the stored one", async () => {
    const { conversation_id } = await converse(app, "Mercury");
    await app.api.chat({
      conversation_id,
      is_clarification_response: true,
      clarification_response: "the planet",
      original_query: "Venus",
    });
    expect(lastPrompt(app)).not.toContain("Venus");
  });

  test("can be read alone, for another bot", async () => {
    const options = [{ label: "Quick Links D" }, { label: "Quick Links E" }];
    const read = async (body) =>
      (await app.api.post("/api/clarify/reply", { question: "Which one?", use_llm: false, ...body })).body;
    expect(await read({ options, reply: "E" })).toMatchObject({
      intent: "OPTION_SELECTED",
      selected: [1],
      decided_by: expect.any(String),
    });
    expect(await read({ reply: "sure" })).toMatchObject({ intent: "YES", selected: [] });
  });
});

describe("a card", () => {
  test("that two tabs answer at once is answered once", async () => {
    const asked = await converse(app, "Mercury");
    const replies = await Promise.all(["planet", "element"].map((sense) => click(asked, { answers: { sense } })));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await click(asked, { skip: true })).body.error.code).toBe("question_closed");
    expect(await messagesOf(app, asked.conversation_id)).toHaveLength(4);
    expect(app.mock.requests).toHaveLength(1);
  });

  test("stays open after a click that it did not offer", async () => {
    const asked = await converse(app, "Mercury");
    expect(await click(asked, { answers: { sense: "car" } })).toMatchObject({
      status: 400,
      text: expect.stringContaining("car"),
    });
    expect((await click({ ...asked, clarification: { id: "unknown" } }, { skip: true })).status).toBe(404);
    expect((await click(asked, { answers: { sense: ["planet", "element"] } })).body.reply_intent).toBe(
      "OPTION_SELECTED",
    );
  });

  test("is still open after a restart, with its count", async () => {
    const { conversation_id, clarification } = await converse(app, "Mercury", "huh");
    await app.restart({ signal: "SIGKILL" });
    expect((await app.api.get(`/api/conversations/${conversation_id}`)).body.clarification).toEqual(clarification);
  });
});

describe("the model's own question", () => {
  const askUser = (question, options = ["Linux", "macOS"]) => ({
    toolCall: { name: "ask_user", arguments: { question, options } },
  });
  const request = "Write me a shell script that lists large files";

  test("becomes an ordinary card, for at most two rounds", async () => {
    app.mock.enqueue(askUser("Which system?"), askUser("Which shell?", ["bash", "zsh"]));
    const asked = await converse(app, request, "what do you mean?");
    expect(asked).toMatchObject({
      clarification_question: "Which system?",
      possible_interpretations: ["Linux", "macOS"],
    });

    const second = await app.api.chat({ conversation_id: asked.conversation_id, message: "macOS" });
    expect(second.clarification).toMatchObject({ round: 2, original_query: request });
    await app.api.chat({ conversation_id: asked.conversation_id, message: "zsh" });
    expect(app.mock.requests.map(({ body }) => Boolean(body.tools))).toEqual([true, true, false]);
    const { messages } = app.mock.requests.at(-1).body;
    expect(messages.map(({ role }) => role)).toEqual(["system", "user", "assistant", "tool", "assistant", "tool"]);
    expect(messages[1].content).toMatch(/large files[^]*macOS[^]*zsh/);
    expect(messages[5]).toEqual({
      role: "tool",
      tool_call_id: messages[4].tool_calls[0].id,
      content: expect.stringMatching(/Which shell.*zsh/),
    });
  });

  test.each([
    ["is malformed", [{ toolCall: { name: "ask_user", arguments: "{oops" } }], []],
    ["was asked already", [askUser("Which system?"), askUser("Which system?")], ["Linux"]],
  ])("that %s gives way to an answer", async (_, script, replies) => {
    app.mock.enqueue(...script);
    expect(await converse(app, request, ...replies)).toMatchObject({
      clarification: null,
      message: { content: "A mock answer." },
    });
  });

  test("is not on offer to someone in danger", async () => {
    await converse(app, "my friend took too many pills and is not breathing");
    expect(app.mock.requests[0].body.tools).toBeUndefined();
  });
});

describe("settings", () => {
  test("never: nothing asks, not even the model", async () => {
    await app.api.patch("/api/preferences", { ask: "never" });
    expect((await converse(app, "Mercury", "Write a haiku about rain")).requires_clarification).toBe(false);
    expect(app.mock.requests.map(({ body }) => body.tools)).toEqual([undefined, undefined]);
    await app.api.patch("/api/preferences", { ask: "normally" });
  });

  test("CLARIFICATION_USE_LLM lets the model word the question, unless it does badly", async () => {
    await app.restart({ env: { CLARIFICATION_USE_LLM: "on" } });
    app.mock.enqueueObject(
      { question: "Which Mercury is on your mind?" },
      { question: "Could you be more specific?" },
      { nonsense: true },
    );
    const questions = [];
    for (let n = 0; n < 3; n++) questions.push((await converse(app, "Mercury")).clarification_question);
    expect(questions).toEqual([
      "Which Mercury is on your mind?",
      "Which Mercury do you mean?",
      "Which Mercury do you mean?",
    ]);
  });

  test("ENABLE_CLARIFICATION_LOOP=false never asks about ambiguity, but still confirms a deletion", async () => {
    await app.restart({ env: { ENABLE_CLARIFICATION_LOOP: "false" } });
    expect((await converse(app, "42")).requires_clarification).toBe(false);
    expect((await app.api.post("/api/clarify/analyze", { message: "42" })).body.is_ambiguous).toBe(false);
    expect((await converse(app, "delete this chat")).requires_clarification).toBe(true);
  });
});
