import fc from "fast-check";
import { expect, test } from "vitest";
import { LOCALES } from "@/lib/protocol/locale";
import { cardFooter, parsePlainQuestion } from "@/lib/transcript/plain-question";

const words = fc.stringMatching(/^[A-Za-z0-9?.][A-Za-z0-9?. ]{0,20}[a-z]$/);
const options = fc.array(fc.record({ label: words, description: fc.option(words, { nil: undefined }) }), {
  maxLength: 6,
});

test("a question and its language are recovered from its own text, even with a client's line endings", () => {
  fc.assert(
    fc.property(
      words,
      options,
      fc.constantFrom(...LOCALES),
      fc.constantFrom("\n", "\r\n"),
      (question, options, locale, ending) => {
        const text = (question + cardFooter({ questions: [{ options }], locale })).replaceAll("\n", ending) + ending;
        expect(parsePlainQuestion(text)).toMatchObject({ locale, question: { question, options } });
      },
    ),
  );
});

test("an ordinary answer with a numbered list is not a question", () => {
  expect(parsePlainQuestion("Which would you like?\n\n1. Tea\n2. Coffee")).toBeUndefined();
});
