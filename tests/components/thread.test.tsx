import { screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import { ModelPicker } from "@/components/model/model-picker";
import { answered, asked, branch, changed, clarification, said, summary } from "../client/fixtures";
import { button, eventStream, noButton, openChat, refusal, serve, show, startOf, wholeTurn } from "./fake-server";

const task = { mode: "chat", answers: [] };
const lastMessage = () => screen.getAllByRole("article").at(-1);

test("a wait is explained, tokens are shown but not announced, and the finished answer is announced", async () => {
  const stream = eventStream();
  const turn = branch(said("Hi"), answered("Hello there"));
  const { user, composer } = await openChat([], { "POST /api/chat": stream.response });
  await user.type(composer, "Hi{Enter}");
  stream.send("start", startOf(turn));
  stream.send("waiting", { reason: "queue", position: 2 });
  await screen.findByText(/2 requests are ahead/);
  stream.send("delta", { text: "Hello" });
  await screen.findByText("Hello");
  expect(screen.queryByText(/ahead/)).toBeNull();
  expect(screen.getByRole("log")).toBeEmptyDOMElement();
  stream.send("done", { conversation_id: "c1", message: turn[1] });
  await waitFor(() => expect(screen.getByRole("log")).toHaveTextContent("Askback says: Hello there"));
});

test("an explanation is shown as it streams, and its card follows", async () => {
  const stream = eventStream();
  const card = asked(clarification({ last: "explanation" }));
  const explained = changed(card, { reply_intent: "META" }, `The planet is.\n\n${card.content}`);
  const turn = branch(said("which is bigger?"), explained);
  const { user, composer } = await openChat([], { "POST /api/chat": stream.response });
  await user.type(composer, "which is bigger?{Enter}");
  stream.send("start", startOf(turn));
  stream.send("delta", { text: "The planet is." });
  await screen.findByText("The planet is.");
  expect(noButton("The element")).toBe(true);
  stream.send("done", { conversation_id: "c1", message: turn[1] });
  await waitFor(() => expect(button("The element")).toBeEnabled());
});

test("Stop that is pressed before the server has answered still stops it", async () => {
  const stream = eventStream();
  const { user, composer, sentTo } = await openChat([], { "POST /api/chat": stream.response });
  await user.type(composer, "Hi{Enter}");
  await user.click(button("Stop"));
  stream.send("start", startOf(branch(said("Hi"), answered(""))));
  await waitFor(() => expect(sentTo("POST /api/conversations/c1/stop")).toHaveLength(1));
});

test("a lost connection says so, and then rejoins the answer", async () => {
  const stream = eventStream();
  const turn = branch(said("Hi"), answered("Hello there"));
  let isDown = true;
  const running = { ...summary, messages: [turn[0], { ...changed(turn[1], {}, "Hel"), status: "streaming" }] };
  const { user, composer } = await openChat([], {
    "POST /api/chat": stream.response,
    "GET /api/conversations/c1": () => (isDown ? Promise.reject(new TypeError("down")) : running),
    "GET /api/conversations/c1/stream": wholeTurn(turn),
  });
  await user.type(composer, "Hi{Enter}");
  stream.send("start", startOf(turn));
  stream.end();
  await screen.findByText(/Reconnecting/);
  isDown = false;
  await screen.findByText("Hello there");
  expect(lastMessage()).toHaveAttribute("data-status", "complete");
});

test.each([
  ["Retry", { task, error: { code: "model_failed", message: "No key." } }, "failed", "regenerate", {}],
  ["Regenerate", { task }, "complete", "regenerate", {}],
  [
    "The god instead",
    { task, assumptions: [{ text: "Assuming the planet", alternatives: ["The god"] }] },
    "complete",
    "choice",
    { alternative: "The god" },
  ],
  ["Good answer", {}, "complete", "feedback", { rating: "up" }],
  ["Bad answer", { feedback: "down" }, "complete", "feedback", { rating: null }],
])("%s acts on its answer", async (name, metadata, status, route, body) => {
  const { user, sentTo } = await openChat([said("Hi"), answered("Hello", metadata, { status })]);
  await user.click(button(name));
  expect(sentTo(`POST /api/messages/m1/${route}`)).toMatchObject([body]);
});

test("reasoning is folded away, notices are shown, and an answer with no task cannot be regenerated", async () => {
  await openChat([said("Hi"), answered("Hello", { reasoning: "Let me see", notices: ["The file was cut."] })]);
  expect(screen.getByText("Let me see")).not.toBeVisible();
  expect(screen.getByText("The file was cut.")).toBeVisible();
  expect(noButton("Regenerate")).toBe(true);
});

test("a refused edit keeps its text", async () => {
  const route = "POST /api/messages/m0/edit";
  const { user } = await openChat([said("Hi"), answered("Hello")], {
    [route]: refusal(409, "conflict", "Wait for it."),
  });
  await user.click(button("Edit message"));
  await user.keyboard(" again{Enter}");
  await screen.findByText("Wait for it.");
  expect(screen.getByRole("textbox", { name: "Edit message" })).toHaveValue("Hi again");
});

test("a fact is saved by Remember this", async () => {
  const facts = [];
  const { user } = await openChat([said("Hi"), answered("Hello", { remember: { key: "place", value: "Manitoba" } })], {
    "GET /api/facts": { facts },
    "PUT /api/facts/place": ({ value }) => facts.push({ key: "place", value }),
  });
  await user.click(button("Remember this"));
  expect(await screen.findByText("Remembered: Manitoba")).toBeVisible();
});

test("a long thread draws only its end, and the rest on request", async () => {
  const { user } = await openChat(Array.from({ length: 2000 }, (_, index) => said(`number ${index}`)));
  const drawn = () => document.querySelectorAll("[data-role]").length;
  const atFirst = drawn();
  expect(atFirst).toBeLessThan(50);
  expect(screen.getByText("number 1999")).toBeVisible();
  await user.click(screen.getByText("Show earlier messages"));
  expect(drawn()).toBe(atFirst * 2);
});

test("moving to a far longer version draws only its end, too", async () => {
  const long = branch(...Array.from({ length: 2000 }, (_, index) => said(`number ${index}`)));
  const { user } = await openChat([said("Hi", {}, { sibling_ids: ["old", "m0"] })], {
    "POST /api/messages/old/select": { ...summary, messages: long },
  });
  await user.click(button("Previous version"));
  await screen.findByText("number 1999");
  expect(document.querySelectorAll("[data-role]").length).toBeLessThan(50);
});

test("a server's only model needs no choosing", async () => {
  await openChat([], {
    "GET /api/model": { model: { kind: "remote", name: null, destination: "a.example" }, status: { state: "ready" } },
    "GET /api/models": { models: ["only"] },
  });
  await screen.findByRole("button", { name: "Model: only" });
  expect(noButton("Choose a model")).toBe(true);
});

test("the picker groups and searches every connection, though one is down", async () => {
  const lists = [{ models: ["big", "small"] }, refusal(502, "model_failed", "It is down."), { models: ["tiny"] }];
  const sentTo = serve({
    "GET /api/connections": {
      connections: ["Hosted", "Gone", "Ollama"].map((name) => ({ id: name.toLowerCase(), name })),
    },
    "GET /api/models": () => lists.shift() ?? { models: [] },
  });
  const { user } = show(<ModelPicker current="hosted/big" anchor={document.body} onClose={() => {}} />);
  expect(await screen.findByRole("group", { name: "Ollama" })).toHaveTextContent("tiny");
  expect(await screen.findByText("Gone: It is down.")).toBeVisible();
  await user.type(screen.getByRole("combobox", { name: "Search models" }), "olla ti");
  expect(screen.getAllByRole("option")).toHaveLength(1);
  await user.keyboard("{Enter}");
  expect(sentTo("PATCH /api/preferences")).toEqual([{ model: "ollama/tiny" }]);
});

const embedded = { kind: "embedded", name: "small", destination: null };

test.each([
  [embedded, { state: "preparing", step: "downloading", done_bytes: 1024, total_bytes: 4096 }, /1 KB of 4 KB/],
  [embedded, { state: "failed", message: "No network. Set OPENAI_BASE_URL." }, /Set OPENAI_BASE_URL/],
  [embedded, { state: "ready" }, /Use a stronger one/],
  [{ kind: "remote", name: "big", destination: "a.example" }, { state: "ready" }, /Messages go to a.example/],
  [{ kind: "remote", name: null, destination: "a.example" }, { state: "ready" }, /has several models/],
])("the model %j, when %j, shows %s", async (model, status, text) => {
  await openChat([], { "GET /api/model": { model, status }, "GET /api/models": { models: ["big", "small"] } });
  expect(await screen.findByText(text)).toBeVisible();
});

test.each([
  ["local", /Messages stay on this computer/],
  ["accounts", /Messages stay on the Askback server/],
])("with %s users, the embedded model's footnote reads %s", async (auth, text) => {
  await openChat([], {
    "GET /api/model": { model: embedded, status: { state: "ready" } },
    "GET /api/session": { auth, user: { id: "local" } },
  });
  expect(await screen.findByText(text)).toBeVisible();
});

test("the messages above the first page are fetched when they are asked for", async () => {
  const whole = branch(said("Oldest"), answered("Old"), said("Newer"), answered("Newest"));
  const pages = [whole.slice(2), whole.slice(0, 2)];
  const { user } = await openChat(whole, {
    "GET /api/conversations/c1": () => ({ ...summary, messages: pages.shift() }),
  });
  expect(screen.queryByText("Oldest")).toBeNull();
  await user.click(button("Show earlier messages"));
  await screen.findByText("Oldest");
  expect(screen.getAllByRole("article")).toHaveLength(4);
  expect(noButton("Show earlier messages")).toBe(true);
});
