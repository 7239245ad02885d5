import { beforeEach, describe, expect, test } from "vitest";
import { converse, lastPrompt, messagesOf, useApp } from "../support/use-app";

const app = useApp();
const workspaces = async () => (await app.api.get("/api/workspaces")).body.workspaces;
const workspace = async (name) => (await app.api.post("/api/workspaces", { name })).body;
const note = async ({ id }, title, body) => (await app.api.post(`/api/workspaces/${id}/notes`, { title, body })).body;
const systemPrompt = () => app.mock.requests.at(-1).body.messages[0].content;

beforeEach(async () => {
  for (const { id } of await workspaces()) await app.api.delete(`/api/workspaces/${id}`);
});

test.each([
  ["a note", async () => `/api/notes/${(await note(await workspace("Home"), "List", "Milk")).id}`, "body", "version"],
  ["the instructions", async () => "/api/preferences", "instructions", "instructions_version"],
])(
  "of two saves of %s from one version only one is stored, and a save with none always is",
  async (_, make, text, version) => {
    const path = await make();
    const from = { [version]: (await app.api.get(path)).body[version] };
    const save = (value, more = {}) => app.api.patch(path, { [text]: value, ...more });
    const replies = await Promise.all([save("One", from), save("Two", from)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    const { body: stored } = replies.find(({ status }) => status === 200);
    expect((await app.api.get(path)).body).toEqual(stored);

    // As after a reply that was lost.
    expect((await save(stored[text], from)).body[version]).toBe(stored[version]);
    expect((await save("")).body[text]).toBe("");
    expect((await save("Three", { [version]: stored[version] })).status).toBe(409);
  },
);

test("deleting a workspace deletes its notes, and keeps its conversations", async () => {
  const home = await workspace("Home");
  const { id } = await note(home, "List", "Milk");
  const { conversation_id } = await converse(app, "hi");
  await app.api.patch(`/api/conversations/${conversation_id}`, { workspace_id: home.id });
  expect((await app.api.patch(`/api/notes/${id}`, { body: "Eggs" })).body).toMatchObject({
    title: "List",
    body: "Eggs",
  });
  expect((await app.api.get(`/api/conversations?workspace_id=${home.id}`)).body.conversations).toMatchObject([
    { id: conversation_id },
  ]);

  await app.api.delete(`/api/workspaces/${home.id}`);
  expect((await app.api.get(`/api/notes/${id}`)).status).toBe(404);
  expect((await app.api.get(`/api/conversations/${conversation_id}`)).body.workspace_id).toBeNull();
});

describe("standing context", () => {
  const message = "What is the minimum wage?";

  test("a note answers the question in its own workspace only, and the assumption is shown", async () => {
    const home = await workspace("Home");
    await note(home, "About me", "I live in Manitoba");
    const inside = await converse(app, { message, workspace_id: home.id });
    expect(inside).toMatchObject({
      requires_clarification: false,
      assumptions: [{ text: expect.stringContaining("Manitoba") }],
    });
    expect(systemPrompt()).toContain("I live in Manitoba");
    expect((await converse(app, message)).clarification.questions[0].type).toBe("location_picker");
  });

  test("a remembered fact is never asked again, until it is forgotten", async () => {
    const { conversation_id, clarification } = await converse(app, message);
    const [place] = (await app.api.get("/api/locations?q=Winnipeg")).body.locations;
    const answered = await app.api.chat({ conversation_id, answers: { [clarification.questions[0].id]: place.id } });
    const { key, value } = answered.message.metadata.remember;
    expect([key, value]).toEqual(["place", place.display_name]);

    await app.api.put(`/api/facts/${key}`, { value });
    expect((await converse(app, message)).requires_clarification).toBe(false);
    expect(lastPrompt(app)).toContain("Winnipeg");
    expect((await app.api.get("/api/facts")).body.facts).toMatchObject([{ key, value }]);

    await app.api.delete(`/api/facts/${key}`);
    expect((await converse(app, message)).requires_clarification).toBe(true);
  });

  test("the model gets the custom instructions", async () => {
    await app.api.patch("/api/preferences", { instructions: "Answer like a pirate." });
    await converse(app, "hi");
    expect(systemPrompt()).toContain("Answer like a pirate.");
  });
});

describe("show my notes", () => {
  test("asks, explains without opening anything, and on yes makes a workspace if there is none", async () => {
    const explained = await converse(app, "show my notes", "what do you mean?");
    expect(explained).toMatchObject({
      action: null,
      clarification_question: "Would you like to open a workspace to see your notes?",
    });
    expect(await workspaces()).toEqual([]);

    const { action } = await app.api.chat({ conversation_id: explained.conversation_id, message: "yes" });
    expect(await workspaces()).toMatchObject([{ id: action.id }]);
    expect(action.type).toBe("open_workspace");
  });

  test("asks which when there are several", async () => {
    const [, sales] = [await workspace("Home"), await workspace("Sales")];
    expect((await converse(app, "show my notes", "yes")).clarification_question).toBe("Which one — Home or Sales?");
    expect((await converse(app, "show my notes", "yes", "sales")).action).toMatchObject({
      type: "open_workspace",
      id: sales.id,
    });
    expect((await converse(app, { message: "show my notes", workspace_id: sales.id })).action.id).toBe(sales.id);
  });
});

describe("open quick links", () => {
  let e;
  beforeEach(async () => {
    const work = await workspace("Work");
    await note(work, "Quick Links D", "# Dashboards\nfor the design team");
    e = await note(work, "Quick Links E", "Engineering runbooks");
  });

  test("asks which, tells the two apart, and opens the one that is named", async () => {
    const explained = await converse(app, "open quick links", "what's the difference?");
    expect(explained.clarification_question).toBe("Which one — Quick Links D or E?");
    expect(explained.message.content).toContain(
      "Quick Links D (Dashboards for the design team) or Quick Links E (Engineering runbooks)",
    );
    expect((await app.api.chat({ conversation_id: explained.conversation_id, message: "E" })).action).toMatchObject({
      type: "open_note",
      id: e.id,
    });
    expect(app.mock.requests).toEqual([]);
  });

  test.each(["both", "yes", "skip", "no"])("opens nothing on %s", async (reply) => {
    expect((await converse(app, "open quick links", reply)).action).toBeNull();
  });

  test("says so if the note has gone since", async () => {
    const { conversation_id } = await converse(app, "open quick links");
    await app.api.delete(`/api/notes/${e.id}`);
    expect(await app.api.chat({ conversation_id, message: "E" })).toMatchObject({
      action: null,
      message: { content: expect.stringContaining("deleted") },
    });
  });

  test.each([
    "open a savings account in Canada",
    "show me quick recipes for dinner",
    "How do I delete a chat in WhatsApp?",
  ])("but %s is no action", async (message) => {
    expect(await converse(app, message)).toMatchObject({ action: null, message: { content: "A mock answer." } });
  });
});

test("a message can rename this chat, and open another by its title", async () => {
  const { conversation_id } = await converse(app, "hi", "rename this chat", "Holiday budget");
  expect((await converse(app, "open the chat about holiday")).action).toMatchObject({
    type: "open_conversation",
    id: conversation_id,
    title: "Holiday budget",
  });
});

describe("delete this chat", () => {
  const status = async ({ conversation_id }) => (await app.api.get(`/api/conversations/${conversation_id}`)).status;

  test.each([
    "skip",
    "you decide",
    "what do you mean?",
    "no",
    "yeah no",
    "yes, but on Friday",
    "asdf",
    "the first one",
    "how do I center a div?",
  ])("is not run by %s", async (reply) => {
    expect(await status(await converse(app, { message: "delete this chat", interactive_mode: false }, reply))).toBe(
      200,
    );
  });

  test("runs once on yes, can be undone, and no branch can run it again", async () => {
    const asked = await converse(app, "hi", "delete this chat");
    const yes = {
      conversation_id: asked.conversation_id,
      clarification_id: asked.clarification.id,
      answers: { confirm: "yes" },
    };
    const deleted = await app.api.chat({ ...yes, client_message_id: "delete-once" });
    expect([deleted.action.type, await status(asked)]).toEqual(["delete_conversation", 404]);
    await app.api.post(`/api/conversations/${asked.conversation_id}/restore`);

    const [card, reply, result] = (await messagesOf(app, asked.conversation_id)).slice(-3);
    const again = [
      await app.api.post("/api/chat", { ...yes, client_message_id: "delete-once" }),
      await app.api.post("/api/chat", yes),
      await app.api.post(`/api/messages/${card.id}/choice`, yes),
      await app.api.post(`/api/messages/${reply.id}/edit`, { message: "yes" }),
      await app.api.post(`/api/messages/${result.id}/regenerate`),
    ];
    expect([...again.map((each) => each.status), await status(asked)]).toEqual([200, 409, 409, 409, 400, 200]);
  });
});
