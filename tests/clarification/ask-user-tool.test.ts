import fc from "fast-check";
import { expect, test } from "vitest";
import { readAskUser } from "@/lib/clarification/ask-user-tool";
import { questionSchema } from "@/lib/protocol/question";
import { who } from "../support/questions";

const read = (value, asked = []) => readAskUser(JSON.stringify(value), asked);

test.each([
  ["objects", [{ label: "Linux" }, { label: "macOS", description: "Apple's" }], ["Linux", "macOS"]],
  ["bare strings and numbers", ["Linux", 11], ["Linux", "11"]],
  ["repeats and rubbish", ["Linux", "linux", null, {}, "", "BSD"], ["Linux", "BSD"]],
  ["only one", ["Linux"], []],
  ["no list at all", "Linux or macOS", []],
  ["far too many", Array.from({ length: 50 }, (_, n) => `v${n}`), ["v0", "v1", "v2", "v3", "v4", "v5"]],
])("options given as %s", (_, options, labels) => {
  const [question] = read({ question: "Which system?", options });
  expect(question.options.map(({ label }) => label)).toEqual(labels);
  expect(question.type).toBe(labels.length > 0 ? "chips" : "open");
});

test("a list of questions is cut to the two that a card holds", () => {
  expect(read({ questions: ["A?", "B?", "C?"].map((question) => ({ question })) })).toMatchObject([
    { question: "A?" },
    { question: "B?" },
  ]);
});

test("a question that was asked before is dropped", () => {
  expect(read({ question: who.question.toUpperCase() }, [who])).toEqual([]);
});

test.each(["", "{", "null", '{"question": 4}', '{"question": "  "}', `{"question": "${"x".repeat(200_000)}"}`])(
  "nonsense asks nothing (%#)",
  (json) => {
    expect(readAskUser(json, [])).toEqual([]);
  },
);

test("whatever a model sends, what comes out fits a card", () => {
  const loose = fc.record({
    question: fc.oneof(fc.string({ maxLength: 900, unit: "binary" }), fc.jsonValue()),
    options: fc.array(fc.jsonValue()),
    why: fc.jsonValue(),
  });
  fc.assert(
    fc.property(fc.oneof(loose, fc.record({ questions: fc.array(loose) }), fc.jsonValue()), (value) => {
      const questions = read(value);
      expect(questions.length).toBeLessThanOrEqual(2);
      for (const question of questions) expect(questionSchema.parse(question).question.length).toBeLessThanOrEqual(300);
    }),
  );
});
