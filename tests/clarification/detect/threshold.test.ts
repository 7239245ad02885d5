import { expect, test } from "vitest";
import { detect } from "./detect";

const shifted = (by: number) => ({ thresholdShift: () => by });

test.each([
  ["How do I sort an array?", 0, "ask"],
  ["How do I sort an array?", 0.25, "assume"],
  ["fix this code", 0.25, "ask"],
  ["How big is Mercury?", 0, "assume"],
  ["How big is Mercury?", -0.15, "ask"],
  ["What is the capital of France?", -0.3, "answer"],
])("%s with a shift of %d: %s", async (message, by, outcome) => {
  expect((await detect(message, shifted(by))).outcome).toBe(outcome);
});

test.each([0.6, 0.6 - 0.15])(
  "a kind that was learned away (%d) is never asked, however low the threshold",
  async (by) => {
    expect(await detect("Mercury", shifted(by), { threshold: 0.1 })).toMatchObject({
      outcome: "assume",
      reading: "The planet",
    });
    expect((await detect("What dose should I take?", shifted(by), { threshold: 0.1 })).outcome).toBe("answer");
  },
);

test("a shift for one kind leaves the others alone", async () => {
  const thresholdShift = (kind: string) => (kind === "several_senses" ? 0.6 : 0);
  expect((await detect("fix this code", { thresholdShift })).outcome).toBe("ask");
});

test("it asks exactly when the score reaches the threshold", async () => {
  const { score } = await detect("What is the minimum wage?");
  expect((await detect("What is the minimum wage?", {}, { threshold: score })).outcome).toBe("ask");
  expect((await detect("What is the minimum wage?", {}, { threshold: score + 0.01 })).outcome).toBe("answer");
});

test("a short message scores higher, but shortness alone asks nothing", async () => {
  expect((await detect("Mercury")).score).toBeGreaterThan((await detect("Mercury", {}, { minQueryLength: 0 })).score);
  expect((await detect("Explain gravity", {}, { minQueryLength: 100 })).outcome).toBe("answer");
});

test.each([
  ["What dose should I take?", "A wrong guess would be costly."],
  ["Write a poem about him", "The request is creative, so any reading may do."],
  [
    "How do I sort an array of customer records by surname and then by date, keeping the ties in order?",
    "The request is detailed, which favours answering.",
  ],
])("%s says why its threshold moved", async (message, reason) => {
  expect((await detect(message)).reasons).toContain(reason);
});
