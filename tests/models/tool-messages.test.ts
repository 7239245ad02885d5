import { expect, test } from "vitest";
import { chooseTool } from "@/lib/models/embedded/choose-tool";
import { buildBody } from "@/lib/models/remote/build-body";

const steps = (result) => [
  { role: "user", content: "Add them" },
  { role: "assistant", content: "", calls: [{ id: "c1", name: "add", arguments: "{}" }] },
  { role: "tool", callId: "c1", content: result },
];

test("a long result is cut, and keeps its call and its request", () => {
  const messages = [
    { role: "user", content: "old ".repeat(999) },
    { role: "assistant", content: "ok" },
    ...steps("5 ".repeat(9999)),
  ];
  const { body, tokens, notices } = buildBody({ model: "m", messages }, 500, new Set());
  expect(body.messages).toMatchObject([
    { content: "Add them" },
    { tool_calls: [{ id: "c1", type: "function", function: { name: "add" } }] },
    { role: "tool", tool_call_id: "c1" },
  ]);
  expect([tokens <= 500, notices.length]).toEqual([true, 1]);
});

test("a server that refuses tools gets the result as text", () => {
  const { body } = buildBody({ model: "m", messages: steps("Five") }, 500, new Set(["tools"]));
  expect(body.messages).toEqual([{ role: "user", content: expect.stringMatching(/^Add them[^]*add[^]*Five/) }]);
});

test.each([
  ["add", ['{"tool": "add"}', '{"a": 2}'], { type: "tool_call", name: "add", arguments: '{"a": 2}' }],
  ["add", ['{"tool": "none"}'], undefined],
  ["add", ['{"tool": "add"}', '{"a": '], undefined],
  ["ask_user", ['{"tool": "ask_user"}', "{}"], undefined],
])("the built-in model, offered %s, writes %j", async (name, replies, call) => {
  const request = {
    messages: [{ role: "user", content: "Add 2" }],
    tools: [{ name, description: "", parameters: {} }],
  };
  const { value } = await chooseTool(request, () => [{ type: "text", text: replies.shift() }]).next();
  expect(value).toEqual(call);
});
