import { describe, expect, test } from "vitest";
import { failedWith, interrupted } from "@/lib/chat/answers/endings";
import { chatResponseSchema } from "@/lib/protocol/chat";
import { useLoopWorld } from "../support/loop-world";
import { createHold } from "../support/mock-openai";

const newPerson = useLoopWorld();

async function converse({ send }, ...messages) {
  let reply;
  for (const message of messages) reply = await send({ message });
  return reply;
}

test("a pause says so, and changes nothing on the card", async () => {
  const person = newPerson();
  const { clarification, paused } = await converse(person, "Mercury");
  expect(paused).toBe(false);
  expect(await converse(person, "hang on")).toMatchObject({ paused: true, reply_intent: "UNCLEAR", clarification });
});

test("a card in another language brings its own buttons, and a click is shown in that language", async () => {
  const person = newPerson();
  const { clarification, conversation_id } = chatResponseSchema.parse(await converse(person, "Mercurio"));
  expect(clarification).toMatchObject({ locale: "es", labels: { explain: "¿Qué quieres decir?" } });
  await person.send({ skip: true });
  expect((await person.chat.readConversation(conversation_id)).messages[2].content).toBe("Omitir");
});

test("the fact on offer, and the title, hold only the part of the reply that is the answer", async () => {
  const person = newPerson();
  const { message, conversation_id } = await converse(person, "What is the minimum wage?", "Actually I live in Ohio");
  expect(message.metadata.remember).toEqual({ key: "place", value: "Ohio" });
  expect((await person.chat.readConversation(conversation_id)).title).toBe("What is the minimum wage? — Ohio");
});

test("someone in danger is offered no tool to ask with, and no civic card", async () => {
  const person = newPerson({ "he is not breathing": { reply: { intent: "UNCLEAR" }, urgent: true } });
  await person.send({ message: "The roads are terrible", mode: "civic" });
  expect(await converse(person, "he is not breathing")).toMatchObject({
    reply_intent: "NEW_TOPIC",
    clarification: null,
  });
  expect(person.model.requests.map(({ tools }) => tools)).toEqual([undefined]);
});

test("after Change, the title holds the new choice", async () => {
  const person = newPerson();
  const { message, conversation_id } = await converse(person, "Mercury");
  await converse(person, "The planet");
  await person.finished(person.chat.changeChoice(message.id, { answers: { sense: "element" } }));
  expect((await person.chat.readConversation(conversation_id)).title).toBe("Mercury — The element");
});

test("an explanation that is still being written keeps its card if it fails, and gives way to a reply", async () => {
  const person = newPerson();
  const { conversation_id } = await converse(person, "Mercury");
  person.model.enqueue(["The planet", createHold().hold]);
  const turn = await person.chat.send({ conversation_id, message: "which is bigger?" });
  const shown = async () => (await person.chat.readConversation(conversation_id)).messages.at(-1);
  await expect.poll(async () => (await shown()).content).toBe("The planet");

  expect(failedWith(await shown(), interrupted()).metadata.clarification).toBeDefined();
  expect((await converse(person, "The element")).reply_intent).toBe("OPTION_SELECTED");
  expect((await person.finished(turn)).message.status).toBe("stopped");
});

describe("deleting this chat", () => {
  test.each([
    ["delete this chat", "yes please", true],
    ["delete this chat", "yes, after I export it", false],
    ["borra este chat", "sí, bórralo", true],
    ["この会話を削除して", "はい", true],
    ["lösche diesen Chat", "nein", false],
  ])("%s, then %s: %s", async (command, reply, deletes) => {
    const { action } = await converse(newPerson(), command, reply);
    expect(action?.type === "delete_conversation").toBe(deletes);
  });

  test("is explained from the facts, and never by the model", async () => {
    const person = newPerson();
    expect((await converse(person, "delete this chat", "which is bigger?")).message.content).toMatch(/^A yes removes/);
    expect(person.model.requests).toEqual([]);
  });

  test("once undone, no longer says that it is deleted, to the person or to the model", async () => {
    const person = newPerson();
    const { conversation_id } = await converse(person, "hi", "delete this chat", "yes");
    await person.chat.restoreConversation(conversation_id);
    const { messages } = await person.chat.readConversation(conversation_id);
    expect(messages.at(-1).content).toBe("This conversation has been restored.");
    const { sent } = await person.adapters.page("hello again");
    expect(sent.map(({ content }) => content)).toEqual(["hi", "A fake answer.", "hello again"]);
  });
});

test.each([
  ["call it Taxes", "Taxes"],
  ["let's go with “Tax 2026”", "Tax 2026"],
  ["rename this chat to Taxes", "Taxes"],
  ["Call of Duty tips", "Call of Duty tips"],
])("rename this chat, then %s, names it %s", async (reply, title) => {
  expect((await converse(newPerson(), "rename this chat", reply)).action.title).toBe(title);
});

test("a message can remember a fact, and forget it", async () => {
  const person = newPerson();
  const says = async (message) => (await converse(person, message)).message.content;
  expect(await says("Remember that I live in Ohio")).toBe("I'll remember your location: Ohio.");
  expect(await person.store.facts.list()).toMatchObject([{ key: "place", value: "Ohio" }]);
  expect(await says("forget my location")).toBe("I've forgotten your location.");
  expect(await person.store.facts.list()).toEqual([]);
  expect(await says("forget my location")).toBe("I have no location remembered for you.");
});

describe("opening a note", () => {
  async function personWith(workspaces) {
    const person = newPerson();
    for (const [name, titles] of Object.entries(workspaces)) {
      const { id } = await person.store.workspaces.create(name);
      for (const title of titles) await person.store.notes.create(id, { title, body: "The budget for 2026" });
    }
    return person;
  }
  const meetings = Array.from({ length: 15 }, (_, index) => `Meeting ${String.fromCharCode(65 + index)}`);

  test.each(["I need to find work", "Can I go to Japan?"])("%s is answered, and opens nothing", async (message) => {
    const reply = await converse(await personWith({ Work: ["Japan"] }), message);
    expect([reply.action, reply.message.content]).toEqual([null, "A fake answer."]);
  });

  test("says that more fit than are shown", async () => {
    const { clarification_question } = await converse(await personWith({ Work: meetings }), "open meeting notes");
    expect(clarification_question).toContain("These are 12 of the 15 that fit.");
  });

  test.each([
    ["meeting o", "Meeting O"],
    ["open Meeting N", "Meeting N"],
    ["open budget 2026", "Budget 2026"],
    ["Budget 2026", "Budget 2026"],
  ])("then %s opens %s, though it was not shown", async (reply, title) => {
    const person = await personWith({ Work: [...meetings, "Budget 2026"] });
    expect((await converse(person, "open meeting notes", reply)).action).toMatchObject({ type: "open_note", title });
  });

  test("tells two of one name apart by their workspaces", async () => {
    const reply = await converse(await personWith({ Home: ["Ideas"], Work: ["Ideas"] }), "open ideas");
    expect(reply.possible_interpretations.toSorted()).toEqual(["Ideas (Home)", "Ideas (Work)"]);
    expect(reply.clarification_question).toMatch(/^Which one — Ideas \(\w+\) or Ideas \(\w+\)\?$/);
  });
});

test("a conversation that is sent whole holds what its pages do, and each page has the open question", async () => {
  const person = newPerson();
  const { conversation_id: id, clarification } = await converse(person, "Mercury");
  await converse(person, "huh");
  const last = await person.chat.sendConversation(id, { limit: 3 });
  const first = await person.chat.sendConversation(id, { before: last.messages[0].id });
  expect([first.messages.length, first.clarification.id]).toEqual([1, clarification.id]);
  expect(await (await person.chat.sendConversation(id)).json()).toEqual({
    ...last,
    messages: [...first.messages, ...last.messages],
  });
});
