import fc from "fast-check";
import { expect, test } from "vitest";
import { isPlainQuestion, parsePlainQuestion, plainQuestion } from "@/lib/gateway/plain-question";

const words = fc.stringMatching(/^[A-Za-z0-9?.][A-Za-z0-9?. ]{0,20}[a-z]$/);
const options = fc.array(fc.record({ label: words, description: fc.option(words, { nil: undefined }) }), {
  maxLength: 6,
});

test("a question is recovered from its own text, even with a client's line endings", () => {
  fc.assert(
    fc.property(words, options, fc.constantFrom("\n", "\r\n"), (question, options, ending) => {
      const text = plainQuestion(question, { questions: [{ options }] }).replaceAll("\n", ending) + ending;
      expect(isPlainQuestion(text)).toBe(true);
      expect(parsePlainQuestion(text)).toMatchObject({ question, options });
    }),
  );
});

test("an ordinary answer with a numbered list is not a question", () => {
  expect(isPlainQuestion("Which would you like?\n\n1. Tea\n2. Coffee")).toBe(false);
});
