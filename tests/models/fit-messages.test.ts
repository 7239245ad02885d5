import fc from "fast-check";
import { expect, test } from "vitest";
import { fitMessages } from "@/lib/models/fit-messages";
import { assistant, user } from "./support";

const count = (text: string) => text.length;
const system = { role: "system", content: "Be brief." } as const;
const turns = (length: number) =>
  Array.from({ length }, (_, index) => [user(`Q${index}`.padEnd(40)), assistant("A".padEnd(40))]).flat();

test("a long message keeps its two ends, and the person is told", () => {
  const { messages, notice } = fitMessages([system, user(`START${"😀".repeat(9000)}END`)], 500, count);
  expect(messages[0]).toEqual(system);
  expect(messages[1].content).toMatch(/^START.*cut to fit.*END$/s);
  expect(messages[1].content.isWellFormed()).toBe(true);
  expect(notice).toMatch(/^Your message/);
});

test("a follow-up still sees part of a long file", () => {
  const { messages, notice } = fitMessages([user("x".repeat(9000)), assistant("Read."), user("Why?")], 500, count);
  expect(messages.map(({ role }) => role)).toEqual(["user", "assistant", "user"]);
  expect(notice).toMatch(/earlier message/);
});

test("the start of a long conversation stays put for several turns", () => {
  const starts = Array.from({ length: 20 }, (_, more) => {
    return fitMessages([system, ...turns(50 + more), user("Go on")], 3000, count).messages[1].content;
  });
  expect(new Set(starts).size).toBeLessThanOrEqual(3);
});

test("whatever is kept fits, starts with the person and ends with the newest message", () => {
  const length = fc.nat(3000);
  fc.assert(
    fc.property(
      fc.array(fc.tuple(length, length)),
      length,
      fc.integer({ min: 200, max: 9000 }),
      (pairs, last, budget) => {
        const history = pairs.flatMap(([asked, said]) => [user("q".repeat(asked)), assistant("a".repeat(said))]);
        const { messages, tokens } = fitMessages([system, ...history, user(`N${"n".repeat(last)}`)], budget, count);
        expect(tokens).toBeLessThanOrEqual(budget);
        expect(messages.slice(0, 2)).toMatchObject([system, { role: "user" }]);
        expect(messages.at(-1).content).toMatch(/^N/);
      },
    ),
  );
});
