import fc from "fast-check";
import { expect, test } from "vitest";
import { flatSchema } from "@/lib/protocol/flat/flat";
import { flatten } from "@/lib/protocol/flat/flatten";
import { unflatten } from "@/lib/protocol/flat/unflatten";
import { messageSchema } from "@/lib/protocol/message";
import { sidePartSchema } from "@/lib/protocol/part";
import { answered, asked, civicDraft, clarification, question, said } from "../client/fixtures";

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
  ["a person's message", said("Read it", { attachments: [file] }), ["file", "plain"]],
  ["a question", asked(), ["plain", "question"]],
  ["a civic result", answered("Fix the buses", { civic: civicDraft() }), ["civic_result"]],
  [
    "an answer that used a tool",
    answered("Wait. Five.", { reasoning: "Hm", tool_calls: [call(5)], sources: [source], notices: ["Cut."] }),
    ["reasoning", "markdown", "tool_call", "markdown", "source", "notice"],
  ],
  [
    "an answer that waits on a tool's card",
    answered("Wait. Run it?", { model: "m", tool_calls: [call(5, { status: "waiting" })] }),
    ["markdown", "tool_call", "plain"],
  ],
])("%s has its parts in order", (_, message, types) => {
  expect(messageSchema.parse(message).parts.map(({ type, format }) => format ?? type)).toEqual(types);
});

test("a call that was running when its answer was cut off is sent as stopped", () => {
  const tool_calls = [call(0, { status: "done", result: "5" }), call(0)];
  const { parts } = answered("", { tool_calls }, { status: "failed" });
  expect(parts.map(({ status }) => status)).toEqual(["done", "stopped"]);
});

const text = fc.string({ unit: "binary" });
// An empty list, and empty reasoning, say the same as none, and come back as none.
const some = (item) => fc.array(item, { minLength: 1, maxLength: 3 });
const task = text.map((query) => ({ mode: "chat", query, answers: [] }));
const FIELDS = {
  request_id: text,
  mode: fc.constantFrom("chat", "civic", "action"),
  attachments: some(text.map((name) => ({ ...file, name }))),
  reply: text.map((id) => ({ clarification_id: id, intent: "YES", decided_by: "click", outcome: null, answers: [] })),
  clarification: text.map((id) => clarification({ id })),
  needless: fc.boolean(),
  reply_intent: fc.constantFrom("META", "UNCLEAR"),
  paused: fc.boolean(),
  invites_words_on: text,
  task,
  resumes: fc.record({ task, rounds: fc.nat(2) }, { requiredKeys: ["task"] }),
  assumptions: fc.array(fc.record({ text, alternatives: fc.array(text) })),
  assumed_kind: text,
  offer: text.map((kind) => ({ kind, question: question() })),
  action: text.map((id) => ({ type: "open_note", id })),
  civic: text.map((complaint) => civicDraft({ complaint })),
  remember: text.map((value) => ({ key: "place", value })),
  reasoning: text.filter(Boolean),
  tool_calls: some(fc.tuple(fc.nat(12), fc.constantFrom("waiting", "running", "done"))),
  sources: some(text.map((title) => ({ ...source, title }))),
  notices: some(text),
  model: text,
  error: fc.record({ code: text, message: text }),
  feedback: fc.constantFrom("up", "down"),
};

const flatMessage = fc
  .record({ content: text, metadata: fc.record(FIELDS, { requiredKeys: [] }) })
  .map(({ content, metadata }) => {
    const tool_calls = metadata.tool_calls
      ?.map(([at, status]) => call(Math.min(at, content.length), { status }))
      .sort((a, b) => a.at - b.at);
    const assumptions = metadata.assumptions ?? (metadata.assumed_kind === undefined ? undefined : []);
    return flatSchema.parse({ content, metadata: { ...metadata, tool_calls, assumptions } });
  });

test("any text and fields come back whole from their stored parts", () => {
  expect(Object.keys(FIELDS)).toEqual(Object.keys(flatSchema.shape.metadata.shape));
  fc.assert(
    fc.property(flatMessage, fc.constantFrom("user", "assistant"), (flat, role) => {
      const stored = JSON.parse(JSON.stringify(unflatten({ ...flat, role })));
      expect(flatten(stored)).toEqual(flat);
      const side = stored.parts.filter((part) => sidePartSchema.safeParse(part).success);
      expect(new Set(side.map(({ type }) => type)).size).toBe(side.length);
    }),
    { numRuns: 300 },
  );
});

test("wherever an imported file puts its calls, the whole text is kept once", () => {
  fc.assert(
    fc.property(text, fc.array(fc.double({ min: -3, max: 20, noNaN: true })), (content, places) => {
      const metadata = { tool_calls: places.map((at) => call(at)) };
      expect(flatten(unflatten({ role: "assistant", content, metadata })).content).toBe(content);
    }),
  );
});
