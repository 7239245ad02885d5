import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { encoderOff, scriptedEncoder } from "../../support/encoders";
import { createFakeModel } from "../../support/fake-model";
import { fewerRuns } from "../../support/fewer-runs";
import { asking, picked, readerWith } from "./read";

const CHOICE = asking("chips", "Which?", "The planet", "Export", "Ireland", "C", "C++");
const NUMBERS = asking("chips", "How many?", "4", "2", "12");
const OPEN = asking("open", "Who?");
const PLACE = asking("location_picker", "Where?");
const YES_NO = asking("yes_no", "Shall I?");

const read = (question, text, parts = { encoder: encoderOff }) =>
  readerWith(parts).read({ question, text, useLlm: true });

test.each([
  [CHOICE, "the planet!", picked(0)],
  [CHOICE, "planet", picked(0)],
  [CHOICE, "exprot", picked(1)],
  [CHOICE, "E", picked(1)],
  [CHOICE, "c++", picked(4)],
  [CHOICE, "c", picked(3)],
  [CHOICE, "Iceland", { intent: "UNCLEAR" }],
  [CHOICE, "the last one", picked(4)],
  [CHOICE, "1 and 3", picked(0, 2)],
  [CHOICE, "7", { intent: "UNCLEAR" }],
  [CHOICE, "show all", picked(0, 1, 2, 3, 4)],
  [CHOICE, "neither", { intent: "NO", neither: true }],
  [asking("chips", "Which?", "Quick Links D", "Quick Links E"), "e", picked(1)],
  [NUMBERS, "2", picked(1)],
  [NUMBERS, "option 3", picked(2)],
  [NUMBERS, "1", { intent: "UNCLEAR" }],
  [asking("chips", "Which?", "Help", "No"), "help", picked(0)],
  [YES_NO, "Yes!", { intent: "YES" }],
  [YES_NO, "yes?", { intent: "UNCLEAR" }],
  [YES_NO, "nope", { intent: "NO" }],
  [OPEN, "skip", { intent: "SKIP" }],
  [OPEN, " Frank Herbert ", { intent: "ANSWERED", text: "Frank Herbert" }],
  [PLACE, "60614", { intent: "ANSWERED", text: "60614" }],
])("with the encoder off, rules read reply %#: %2$s", async (question, text, reply) => {
  expect((await read(question, text)).reply).toEqual(reply);
});

test.each(["what do you mean?", "Huh", "?", "I don’t know", "no sé", "¿qué quieres decir?"])(
  "%s is META without any model",
  async (text) => {
    const [encoder, model] = [scriptedEncoder(), createFakeModel()];
    const reads = vi.spyOn(encoder, "read");
    for (const question of [CHOICE, OPEN, PLACE, YES_NO])
      expect((await read(question, text, { encoder, model })).reply).toEqual({ intent: "META" });
    expect([reads.mock.calls, model.objectRequests]).toEqual([[], []]);
  },
);

describe("the encoder's reading", () => {
  const saying = (intent, more = {}) => ({ encoder: scriptedEncoder({ heads: { intent }, ...more }) });

  test.each([
    ["a clear pick stands", CHOICE, saying({ option: 0.95 }, { options: [0, 0.97, 0, 0, 0] }), picked(1)],
    ["so do two", CHOICE, saying({ option: 0.95 }, { options: [0.9, 0.97, 0, 0, 0] }), picked(0, 1)],
    [
      "a toss-up asks again",
      CHOICE,
      saying({ option: 0.95 }, { options: [0.45, 0.5, 0, 0, 0] }),
      { intent: "UNCLEAR" },
    ],
    ["a doubtful yes asks again", YES_NO, saying({ yes: 0.6, no: 0.4 }), { intent: "UNCLEAR" }],
    [
      "doubt on an open card keeps the words",
      OPEN,
      saying({ new: 0.3 }),
      { intent: "ANSWERED", text: "only on Friday" },
    ],
    [
      "a yes keeps its condition",
      YES_NO,
      saying({ yes: 1 }, { marked: { answer: "Friday" } }),
      { intent: "YES", condition: "Friday" },
    ],
  ])("%s", async (_, question, parts, reply) => {
    expect((await read(question, "only on Friday", parts)).reply).toEqual(reply);
  });

  test("a long text never agrees or chooses", async () => {
    const text = "and so on ".repeat(100);
    expect((await read(YES_NO, text, saying({ yes: 1 }))).reply.intent).toBe("UNCLEAR");
    expect((await read(CHOICE, text, saying({ option: 1 }, { options: [1, 0, 0, 0, 0] }))).reply.intent).toBe(
      "UNCLEAR",
    );
  });

  test.each([
    [{ intent: "OPTION_SELECTED", option: 2 }, picked(1), "language_model"],
    [{ intent: "OPTION_SELECTED", option: 9 }, { intent: "UNCLEAR" }, "fallback"],
    [{ intent: "YES", option: null }, { intent: "UNCLEAR" }, "fallback"],
    [null, { intent: "UNCLEAR" }, "fallback"],
  ])("in doubt, the language model's %j is checked", async (verdict, reply, decidedBy) => {
    const model = { ...createFakeModel(), generateObject: async () => verdict };
    expect(await read(CHOICE, "send it out", { ...saying({ option: 0.3 }), model })).toEqual({ reply, decidedBy });
  });

  test.each([
    [{ intent: "OPTION_SELECTED", option: 2 }, picked(1)],
    [
      { intent: "META", option: null },
      { intent: "ANSWERED", text: "send it out" },
    ],
    [
      { intent: "UNCLEAR", option: null },
      { intent: "ANSWERED", text: "send it out" },
    ],
    [null, { intent: "UNCLEAR" }],
  ])("of a reply that surely answers, the language model's %j can only pick", async (verdict, reply) => {
    const model = { ...createFakeModel(), generateObject: async () => verdict };
    expect(await read(CHOICE, "send it out", { ...saying({ option: 0.5, own: 0.45 }), model })).toMatchObject({
      reply,
    });
  });
});

test("whatever is typed, a pick is of real options and an answer is the person's own words", async () => {
  const reader = readerWith();
  const text = fc.oneof(fc.string({ unit: "grapheme" }), fc.constantFrom("both", "3", "last", "x, C", "Export; Ohio"));
  const questions = fc.shuffledSubarray([CHOICE, OPEN, PLACE, YES_NO], { minLength: 1, maxLength: 2 });
  await fc.assert(
    fc.asyncProperty(text, questions, async (typed, card) => {
      const { reply } = await reader.readCard({ questions: card, text: typed, useLlm: false });
      expect(reply.intent).toBeTypeOf("string");
      for (const [id, given] of Object.entries(reply.given ?? {})) {
        const { options } = card.find((question) => question.id === id);
        if ("text" in given) expect(typed).toContain(given.text);
        else expect(given.selected.map((index) => options[index])).not.toContain(undefined);
      }
    }),
    fewerRuns,
  );
});
