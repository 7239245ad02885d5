import fc from "fast-check";
import { expect, test } from "vitest";
import { findLine } from "@/lib/clarification/gaps/text/sorted-table";
import { splitWords } from "@/lib/clarification/gaps/text/split-words";
import { questionSchema } from "@/lib/protocol/question";
import { detect, questionFor, turns } from "./detect";

const WORDS = "what is it the this my code fix he of to in Mercury 42 dose ? : constructor __proto__ toString".split(
  " ",
);
const sentence = fc.array(fc.constantFrom(...WORDS), { maxLength: 8 }).map((words) => words.join(" "));
const text = fc.oneof(sentence, sentence, fc.string({ unit: "binary" }));

test("any message, history and notes give a sound decision", () =>
  fc.assert(
    fc.asyncProperty(
      text,
      fc.array(text, { maxLength: 3 }),
      fc.array(text, { maxLength: 2 }),
      async (message, said, notes) => {
        const detection = await detect(message, { history: turns(...said), notes });
        expect(detection.score).toBeGreaterThanOrEqual(0);
        expect(detection.score).toBeLessThanOrEqual(1);
        expect(detection.outcome === "ask").toBe(detection.score >= 0.4);
        if (detection.outcome !== "answer")
          expect(questionSchema.parse(detection.question).question).not.toContain("undefined");
      },
    ),
  ));

test.each(["a", " ", "1,", "it ", "'", "\n", "is it ", "I live in ", "\0", "\ud800", "ﷺ", "my ", "."])(
  "100,000 characters of %j are read everywhere they can appear",
  async (unit) => {
    const flood = unit.repeat(100_000 / unit.length);
    const context = { history: turns(flood, flood, flood), notes: [flood, flood] };
    const answered = [{ question: await questionFor("what is"), reply: flood }];
    expect((await detect(flood, context)).score).toBeLessThanOrEqual(1);
    expect((await detect("what is", { ...context, answered })).outcome).toBe("answer");
    expect((await detect("What is the minimum wage in Ohio?", context)).outcome).toBe("answer");
  },
);

test("one very long word in a sentence about the speaker is read", async () => {
  const message = `I am ${"x".repeat(350)} b c d e nurse. Can I use it?`;
  expect((await detect(message)).outcome).toBe("answer");
});

test("words never hold a space, so patterns can count them", () =>
  fc.assert(fc.property(text, (typed) => splitWords(typed).every((word) => !/\s/.test(word.text)))));

test("a sorted table finds each of its keys and nothing else", () =>
  fc.assert(
    fc.property(
      fc.uniqueArray(fc.stringMatching(/^[a-c ]{1,4}$/)),
      fc.stringMatching(/^[a-c ]{0,4}$/),
      (keys, sought) => {
        const lines = keys
          .sort()
          .map((key) => `${key}\t${key}!\n`)
          .join("");
        for (const key of [...keys, sought])
          expect(findLine(lines, key)).toBe(keys.includes(key) ? `${key}!` : undefined);
      },
    ),
  ));
