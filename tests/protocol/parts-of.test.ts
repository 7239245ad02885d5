import fc from "fast-check";
import { expect, test } from "vitest";
import { partSchema } from "@/lib/protocol/part";
import { partsOf } from "@/lib/protocol/parts-of";
import { answered, asked, civicDraft, said } from "../client/fixtures";

const call = (at, more = {}) => ({
  type: "tool_call",
  id: `c${at}`,
  name: "add",
  title: "Add",
  arguments: "{}",
  status: "running",
  step: 1,
  at,
  ...more,
});
const file = { id: "f", name: "a.txt", media_type: "text/plain", size: 1, kind: "text", notice: null };
const source = { type: "source", number: 1, title: "A page", url: "https://example.test/" };

test.each([
  ["a person's message", said("Read it", { attachments: [file] }), ["file", "text"]],
  ["a question", asked(), ["text", "question"]],
  ["a civic result", answered("Fix the buses", { civic: civicDraft() }), ["civic_result"]],
  [
    "an answer that used a tool",
    answered("Wait. Five.", { reasoning: "Hm", tool_calls: [call(5)], sources: [source], notices: ["Cut."] }),
    ["reasoning", "text", "tool_call", "text", "source", "notice"],
  ],
])("%s has its parts in order", (_, message, types) => {
  expect(partsOf(message).map((part) => partSchema.parse(part).type)).toEqual(types);
});

test("a call that was running when its answer was cut off is stopped", () => {
  const tool_calls = [call(0, { status: "done", result: "5" }), call(0)];
  const parts = partsOf(answered("", { tool_calls }, { status: "failed" }));
  expect(parts.map(({ status }) => status)).toEqual(["done", "stopped"]);
});

test("wherever the calls are, the text parts hold the whole text once", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[a-z]*$/), fc.array(fc.integer({ min: -3, max: 20 })), (content, places) => {
      const parts = partsOf(answered(content, { tool_calls: places.map((at) => call(at)) }));
      expect(parts.map(({ text = "" }) => text).join("")).toBe(content);
    }),
  );
});
