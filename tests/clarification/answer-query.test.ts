import { afterEach, expect, test, vi } from "vitest";
import { answerQuery } from "@/lib/clarification/explain/answer-query";
import { createFakeModel } from "../support/fake-model";
import { card, sense } from "../support/questions";

afterEach(() => vi.useRealTimers());

async function piecesFor(script, locale = "en", kind = "remote") {
  const model = createFakeModel({ info: { kind } });
  model.enqueue(script);
  const query = {
    card: { ...card([{ ...sense, how: "Think of the sky." }]), locale },
    words: "which is bigger?",
    help: "HELP",
  };
  const pieces = [];
  for await (const piece of answerQuery(query, model, {})) pieces.push(piece);
  return { pieces, text: pieces.join(""), request: model.requests[0] };
}

test("the answer streams, stops after two sentences, and is followed by the question", async () => {
  const { pieces, request } = await piecesFor(["The **planet**", " is.\n\nBy far. ", "Also, more", " and more."]);
  expect(pieces).toEqual(["The planet", " is. By far.", "\n\nWhich Mercury do you mean?"]);
  expect(request.signal.aborted).toBe(true);
});

test("the model is given the card's facts and language, and the person's words last", async () => {
  const { messages } = (await piecesFor("El planeta.", "es")).request;
  for (const fact of ["Mercury", "A liquid metal", sense.why, "Think of the sky.", "Spanish"])
    expect(messages[0].content).toContain(fact);
  expect(messages.at(-1)).toEqual({ role: "user", content: "which is bigger?" });
});

test.each([
  ["fails", [new Error("down")], "HELP"],
  ["says nothing", [" "], "HELP"],
  ["never ends a sentence", ["word ".repeat(1000)], "HELP"],
  ["breaks off", ["The pla", new Error("cut")], "The pla…\n\nHELP"],
])("when the model %s, the card's own help follows", async (_, script, text) => {
  expect((await piecesFor(script)).text).toBe(text);
});

test("a slow model is not waited for", async () => {
  vi.useFakeTimers();
  const result = piecesFor([new Promise(() => {})]);
  await vi.advanceTimersToNextTimerAsync();
  expect((await result).text).toBe("HELP");
});

test.each([
  ["remote", "HELP"],
  ["embedded", "The planet.\n\nWhich Mercury do you mean?"],
])("ten seconds before the first word of a %s model gives %j", async (kind, text) => {
  vi.useFakeTimers();
  const result = piecesFor([new Promise((resolve) => setTimeout(resolve, 10_000)), "The planet."], "en", kind);
  await vi.advanceTimersByTimeAsync(10_000);
  expect((await result).text).toBe(text);
});
