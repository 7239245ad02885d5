import { text as readAll } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { catalogueFor, frame } from "@/lib/clarification/gaps/catalogue/read-catalogue";
import { fromSent } from "@/lib/client/thread/from-sent";
import { chatResponseSchema } from "@/lib/protocol/chat";
import { localeSchema } from "@/lib/protocol/locale";
import { toMarkdown } from "@/lib/transfer/to-markdown";
import { encoderOff, scriptedEncoder } from "../support/encoders";
import { createFakeModel } from "../support/fake-model";
import { doubting, MESSAGE, unsure, useOfferWorld } from "../support/offer-world";

const newPerson = useOfferWorld();

test("doubt gives an answer and an offer, in chat, in an analysis and in the package", async () => {
  const { send, chat, clarifier, prompt } = newPerson();
  const reply = chatResponseSchema.parse(await send());
  expect(reply).toMatchObject({
    requires_clarification: false,
    clarification: null,
    message: { content: "A fake answer." },
    offer: { id: "os", type: "chips", depends_on: "Depends on your system" },
  });
  expect(prompt()).toBe(MESSAGE);
  const { offer } = reply;
  expect(await chat.analyze({ message: MESSAGE })).toMatchObject({ is_ambiguous: false, outcome: "answer", offer });
  expect(await clarifier.next([{ role: "user", content: MESSAGE }])).toMatchObject({ type: "answer", offer });
  expect((await chat.readConversation(reply.conversation_id)).messages[1].metadata.offer.question).toEqual(offer);
});

test.each([
  ["a clear message", scriptedEncoder()],
  ["an encoder that is off", encoderOff],
])("%s gives an answer and no offer", async (_, encoder) => {
  const { send, chat, clarifier } = newPerson({ encoder });
  expect(await send()).toMatchObject({ offer: null, message: { content: "A fake answer." } });
  expect((await chat.analyze({ message: MESSAGE })).offer).toBeNull();
  expect((await clarifier.next([{ role: "user", content: MESSAGE }])).offer).toBeNull();
});

test("the message after an offer is an ordinary one, even if it is an option's label", async () => {
  const { send, prompt } = newPerson();
  const { conversation_id } = await send();
  expect(await send({ conversation_id, message: "Linux" })).toMatchObject({ reply_intent: null });
  expect(prompt()).toBe("Linux");
  await expect(send({ conversation_id, skip: true })).rejects.toMatchObject({ code: "question_closed" });
});

test("a tap answers again as a branch, another tap replaces it, and regenerating keeps it", async () => {
  const { send, tap, prompt, chat, finished } = newPerson();
  const first = await send();
  const second = await tap(first, { os: "linux" });
  expect(second).toMatchObject({ offer: null, message: { sibling_ids: [first.message.id, second.message.id] } });
  expect(prompt()).toMatch(/^how do I take a screenshot\n.*: Linux/s);
  expect(await readAll(toMarkdown("Title", [[fromSent(second.message)]]))).toContain("? Linux_");

  const third = await tap(second, { os: "windows" });
  const again = await finished(chat.regenerate(third.message.id, {}));
  expect(prompt()).toContain("Windows");
  expect(prompt()).not.toContain("Linux");
  expect(again.message.metadata.offer).toEqual(first.message.metadata.offer);
});

test("a typed detail is in the prompt word for word, also on later turns", async () => {
  const { send, tap, prompt, model } = newPerson({ encoder: doubting("code") });
  const code = "def f({x}):\n\treturn '<b>'  # it's {{odd}}";
  const { conversation_id } = await tap(await send(), { code });
  expect(prompt()).toContain(code);
  await send({ conversation_id, message: "and now make it faster" });
  expect(model.requests.at(-1).messages[1].content).toContain(code);
});

test("a place that was given can be remembered", async () => {
  const { send, tap } = newPerson({ encoder: doubting("jurisdiction") });
  const { message } = await tap(await send(), { place: "Leeds" });
  expect(message.metadata.remember).toEqual({ key: "place", value: "Leeds" });
});

test.each([
  ["os", { os: "amiga" }, /"amiga" was not offered/],
  ["os", { colour: "red" }, /"colour"/],
  ["os", {}, /answers is empty/],
  ["code", { code: " " }, /not blank/],
  ["code", { code: "x".repeat(100_001) }, /longer than 100,000/],
])("a bad tap on %s is refused with its cause (%#)", async (gap, answers, cause) => {
  const { send, tap } = newPerson({ encoder: doubting(gap) });
  await expect(tap(await send(), answers)).rejects.toThrow(cause);
});

test.each(localeSchema.options.filter((locale) => locale !== "en"))(
  "an offer in %s has its own words",
  async (locale) => {
    const { offer, message } = await newPerson({ encoder: doubting("code", locale) }).send();
    expect(offer.depends_on).toBe(frame("depends_on", { missing: catalogueFor(locale).gaps.code.missing }, locale));
    expect(message.metadata.offer.labels.add_detail).toMatch(/^(?!Add )./);
  },
);

test("with questions turned off, by the person or the server, nothing is offered", async () => {
  const person = newPerson();
  await person.store.settings.set({ ask: "never" });
  for (const { send, chat } of [person, newPerson({ enabled: false })]) {
    expect((await send()).offer).toBeNull();
    expect((await chat.analyze({ message: MESSAGE })).offer).toBeNull();
  }
});

test("a model with ask_user is told what may be missing, and its question takes the offer's place", async () => {
  const { send, model, report } = newPerson();
  const { offer } = await send();
  expect(model.requests[0].tools[0].description).toContain(offer.question);

  model.enqueue({ type: "tool_call", name: "ask_user", arguments: '{"question": "Of which window?"}' });
  expect(await send()).toMatchObject({ offer: null, clarification_question: "Of which window?" });
  expect((await report()).offered).toBe(1);
});

test("Insights counts offers and first taps, and only those taps teach", async () => {
  const { send, tap, report, learning } = newPerson();
  await send();
  expect((await learning()).kinds).toEqual([]);
  await tap(await tap(await send(), { os: "linux" }), { os: "windows" });
  const figures = { offered: 2, tapped: 1, hurried: 0, clarification_rate: 0, acceptance_rate: 0.5 };
  expect(await report()).toMatchObject({ ...figures, kinds: [{ kind: "missing_detail", ...figures }] });
  expect((await learning()).kinds).toMatchObject([{ kind: "missing_detail", shift: -0.05, tapped: 1 }]);
});

test.each([0.5, 0.99])("Insights counts a request that the quick network decided alone (%d)", async (missing) => {
  const encoder = scriptedEncoder({ heads: { need: { missing }, gap: { os: 1 } }, busy: true });
  const { send, report } = newPerson({ encoder });
  await send();
  expect(await report()).toMatchObject({ requests: 1, hurried: 1 });
});

describe("when the encoder is unsure what is missing", () => {
  const card = { needed: true, question: "Of which window?", why: "Each has its own keys.", options: [..."ABCDEFG"] };
  function worded(written, options = {}) {
    const person = newPerson({ encoder: unsure(), useLlm: true, ...options });
    person.model.enqueueObject(written);
    return person;
  }

  test("a connected model writes the card in one call, and the card works as any other", async () => {
    const { send, model, prompt } = worded(card);
    const { clarification, offer, conversation_id } = await send();
    expect(offer).toBeNull();
    expect(clarification).toMatchObject({
      kind: "model_question",
      questions: [{ question: card.question, why: card.why }],
    });
    expect(clarification.questions[0].options.map(({ label }) => label)).toEqual([..."ABCDE"]);
    await send({ conversation_id, answers: { detail_1: "B" } });
    expect(prompt()).toContain("(Of which window?): B");
    expect(model.objectRequests).toHaveLength(1);
  });

  test("it is told the message's language", async () => {
    const { send, model } = worded({ ...card, question: "哪个窗口？" }, { encoder: unsure("zh") });
    expect((await send()).clarification).toMatchObject({ locale: "zh", questions: [{ question: "哪个窗口？" }] });
    expect(model.objectRequests[0].messages[0].content).toContain("written in Chinese");
  });

  test("it may say that no question is needed", async () => {
    const reply = await worded({ needed: false, question: "", why: "", options: [] }).send();
    expect(reply).toMatchObject({ clarification: null, offer: null, message: { content: "A fake answer." } });
  });

  test.each([
    ["fails", "nonsense", {}],
    ["answers instead", { ...card, question: "Press Print Screen." }, {}],
    ["is vague", { ...card, question: "Could you be more specific?" }, {}],
    ["gives no reason", { ...card, why: " " }, {}],
    ["writes in the wrong script", card, { encoder: unsure("ja") }],
  ])("the offer stays if the model %s", async (_, written, options) => {
    expect(await worded(written, options).send()).toMatchObject({ clarification: null, offer: { id: "other" } });
  });

  test.each([
    ["is the embedded one", { model: createFakeModel({ info: { kind: "embedded" } }) }, {}],
    ["is not to word questions", { useLlm: false }, {}],
    ["could not be heard, since the caller takes no questions", {}, { interactive_mode: false }],
  ])("the model is not called if it %s", async (_, options, request) => {
    const { send, model } = worded(card, options);
    expect(await send(request)).toMatchObject({ clarification: null, offer: { id: "other" } });
    expect(model.objectRequests).toEqual([]);
  });

  test("an analysis uses the model unless use_llm is false", async () => {
    const { chat, model } = worded(card);
    expect(await chat.analyze({ message: MESSAGE, use_llm: false })).toMatchObject({
      outcome: "answer",
      offer: { id: "other" },
    });
    expect(model.objectRequests).toEqual([]);
    expect(await chat.analyze({ message: MESSAGE })).toMatchObject({
      is_ambiguous: true,
      suggested_clarification: card.question,
      offer: null,
    });
  });
});

test("use_llm false also leaves a catalogue card's wording alone", async () => {
  const encoder = scriptedEncoder({ heads: { need: { missing: 0.99 }, gap: { os: 1 } } });
  const { chat, model } = newPerson({ encoder, useLlm: true });
  expect((await chat.analyze({ message: MESSAGE, use_llm: false })).outcome).toBe("ask");
  expect(model.objectRequests).toEqual([]);
});
