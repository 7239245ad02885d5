import { expect, test } from "vitest";
import { converse, lastPrompt, messagesOf, useApp } from "../support/use-app";

const app = useApp();
const act = (id, verb, body = {}) => app.api.post(`/api/messages/${id}/${verb}`, { interactive_mode: true, ...body });
const contents = async (id) => (await messagesOf(app, id)).map(({ content }) => content);

test("regenerating makes a branch, and each keeps what followed it", async () => {
  app.mock.enqueue("First.", "More.", "Second.");
  const first = await converse(app, "Explain how tides work");
  await app.api.chat({ conversation_id: first.conversation_id, message: "Give me more detail about spring tides" });
  const { body: second } = await act(first.message.id, "regenerate");

  expect(second.message.sibling_ids).toEqual([first.message.id, second.message.id]);
  expect(lastPrompt(app)).toBe("Explain how tides work");
  expect(await contents(first.conversation_id)).toEqual(["Explain how tides work", "Second."]);
  expect((await act(first.message.id, "select")).body.messages.at(-1).content).toBe("More.");
});

test("a regenerated answer keeps the choice that led to it", async () => {
  await act((await converse(app, "Mercury", "the element")).message.id, "regenerate");
  expect(lastPrompt(app)).toMatch(/^Mercury[^]*The element/);
});

test("an open question follows its branch", async () => {
  const { conversation_id, message } = await converse(app, "Mercury");
  const { body: edited } = await act(message.parent_id, "edit", { message: "What is the capital of France?" });
  expect(edited.clarification).toBeNull();
  expect(await contents(conversation_id)).toEqual(["What is the capital of France?", "A mock answer."]);

  expect((await act(message.parent_id, "select")).body.clarification.id).toBe(message.id);
  expect((await app.api.chat({ conversation_id, message: "the planet" })).reply_intent).toBe("OPTION_SELECTED");
});

test("a closed card's choice can be changed, which makes a branch", async () => {
  const { conversation_id } = await converse(app, "Mercury", "the planet");
  const [, card, choice] = await messagesOf(app, conversation_id);
  await act(card.id, "choice", { answers: { sense: "element" } });
  expect(lastPrompt(app)).toContain("The element");
  expect((await messagesOf(app, conversation_id))[2]).toMatchObject({
    content: "The element",
    sibling_ids: [choice.id, expect.any(String)],
  });
});

test("an assumption's alternative answers again", async () => {
  const guessed = await converse(app, { message: "Mercury", interactive_mode: false });
  expect((await act(guessed.message.id, "choice", { alternative: "The car" })).status).toBe(400);
  const { body } = await act(guessed.message.id, "choice", { alternative: "The element" });
  expect(body.assumptions[0].text).toBe("Assuming the element");
  expect(lastPrompt(app)).toMatch(/^Mercury[^]*The element\n/);
});

test("a conversation gets a title at once, a better one when it is understood, and keeps one that the person gave", async () => {
  const titleOf = async ({ conversation_id }) =>
    (await app.api.get(`/api/conversations/${conversation_id}`)).body.title;
  expect(await titleOf(await converse(app, "Mercury", "the planet"))).toBe("Mercury — The planet");

  const asked = await converse(app, "Mercury");
  await app.api.patch(`/api/conversations/${asked.conversation_id}`, { title: "Mercury", pinned: true });
  expect(await titleOf(await app.api.chat({ conversation_id: asked.conversation_id, message: "the planet" }))).toBe(
    "Mercury",
  );
  expect((await app.api.get("/api/conversations")).body.conversations[0]).toMatchObject({
    id: asked.conversation_id,
    pinned: true,
  });
});

test("a rating is kept, and can be taken back", async () => {
  const { message } = await converse(app, "Explain how tides work");
  expect((await act(message.id, "feedback", { rating: "down" })).body.metadata.feedback).toBe("down");
  expect((await act(message.id, "feedback", { rating: null })).body.metadata.feedback).toBeUndefined();
  expect((await act(message.id, "feedback", { needless: true })).status).toBe(400);
});
