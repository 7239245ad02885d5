import fc from "fast-check";
import { expect, test } from "vitest";
import { isAppError } from "@/lib/protocol/app-error";
import { pathTo } from "@/lib/store/message-tree";
import { readChatGptConversation } from "@/lib/transfer/chatgpt/read-conversation";
import { replaceMarkers } from "@/lib/transfer/chatgpt/replace-markers";
import { conversationHead, messageItem } from "@/lib/transfer/format";
import { chatGpt, fixture, said } from "./samples";

const read = (value: unknown) => readChatGptConversation(value, 1);
const texts = (value: unknown) => read(value).messages.map(({ content }) => content);
const marker = (...fields: string[]) => `\uE200${fields.join("\uE202")}\uE201`;
const image = { content_type: "image_asset_pointer", asset_pointer: "sediment://file_1" };
const IMAGE = "[An image was here. It was not imported.]";

test("a conversation keeps its branches, its thinking and the branch that was showing", () => {
  const { messages, leaf_id, ...head } = read(JSON.parse(fixture("chatgpt.json"))[0]);
  expect(head).toMatchObject({
    title: "Crème brûlée",
    origin: "chatgpt:c-dessert",
    created_at: "2025-06-15T15:06:40.500Z",
  });
  expect(messages.map(({ parent_id }) => parent_id)).toEqual([null, "1", "1"]);
  expect(pathTo(messages, leaf_id).at(-1)).toMatchObject({
    content: "Bake it at 150 °C. ([Example](https://example.com/custard))",
    metadata: {
      request_id: "1",
      model: "o3",
      reasoning: "Custard\n\nIt sets in a low oven.",
      task: { mode: "chat", answers: [] },
    },
  });
});

test.each([
  ["a system prompt", said("system", "You are ChatGPT"), []],
  ["a hidden message", said("user", "x", { metadata: { is_visually_hidden_from_conversation: true } }), []],
  ["custom instructions", said("user", { content_type: "user_editable_context", user_profile: "x" }), []],
  ["a call to a tool", said("assistant", { content_type: "code", text: "1+1" }, { recipient: "python" }), []],
  ["a tool's result", said("tool", { content_type: "execution_output", text: "2" }), []],
  ["an empty answer", said("assistant", ""), []],
  ["null parts", said("assistant", { content_type: "text", parts: [null] }), []],
  ["a drawn picture", said("tool", { content_type: "multimodal_text", parts: [image] }), [IMAGE]],
  [
    "a photo",
    said("user", { content_type: "multimodal_text", parts: [image, "What is it?"] }),
    [`${IMAGE}\n\nWhat is it?`],
  ],
  [
    "speech",
    said("user", {
      parts: [{ content_type: "audio_transcription", text: "Hello" }, { content_type: "audio_asset_pointer" }],
    }),
    ["Hello"],
  ],
  [
    "a file",
    said("user", "", { metadata: { attachments: [{ name: "a.pdf" }] } }),
    ["[a.pdf was attached here. It was not imported.]"],
  ],
  ["code", said("assistant", { content_type: "code", language: "sh", text: "echo ```" }), ["````sh\necho ```\n````"]],
  [
    "a canvas",
    said("assistant", '{"type":"code/python","content":"x = 1"}', { recipient: "canmore.create_textdoc" }),
    ["```python\nx = 1\n```"],
  ],
  [
    "a change to a canvas",
    said("assistant", '{"updates":[{"pattern":".*","replacement":"x = 2"}]}', { recipient: "canmore.update_textdoc" }),
    ["```\nx = 2\n```"],
  ],
  [
    "a draft",
    said("assistant", 'Here:\n:::writing{variant="email" subject="Late rent"}\nDear Sam\n:::\nOK?'),
    ["Here:\n\n**Late rent**\n\nDear Sam\n\nOK?"],
  ],
  ["code about drafts", said("assistant", "```\n:::writing{}\n:::\n```"), ["```\n:::writing{}\n:::\n```"]],
  [
    "a Deep Research report",
    said("tool", "", {
      metadata: { chatgpt_sdk: { widget_state: JSON.stringify({ report_message: said("assistant", "# Tides") }) } },
    }),
    ["# Tides"],
  ],
  [
    "an older citation, after an emoji",
    said("assistant", "🚢 At six【7†source】.", {
      metadata: { citations: [{ start_ix: 8, metadata: { title: "Times [new]", url: "https://example.org/a(1)" } }] },
    }),
    ["🚢 At six ([Times \\[new\\]](https://example.org/a%281%29))."],
  ],
])("%s comes in as the person saw it", (_, message, shown) => {
  const conversation = chatGpt("c", [said("user", "Before"), message, said("assistant", "After")]);
  const { messages, leaf_id } = read(conversation);
  expect(pathTo(messages, leaf_id).map(({ content }) => content)).toEqual(["Before", ...shown, "After"]);
});

test.each([
  [`Yes.${marker("cite", "turn0search1")}`, "Yes."],
  [`In ${marker("entity", '["city","Paris","the capital"]')}.`, "In Paris."],
  [marker("url", "Docs", "https://example.com"), "[Docs](https://example.com)"],
  [marker("url", "Docs", "javascript:alert(1)"), "Docs"],
  ["\uE203Quoted\uE204 so【4:0†source】", "Quoted so"],
  ["【重要】お知らせ", "【重要】お知らせ"],
])("the markers in %j become %j", (text, plain) => {
  expect(replaceMarkers(text, [])).toBe(plain);
});

test("one long reference cannot be repeated into a huge text", () => {
  const cite = marker("cite");
  expect(replaceMarkers(cite.repeat(10_000), [{ matched_text: cite, alt: "x".repeat(100_000) }])).toHaveLength(100_000);
});

test.each(["\uE200", "【1†", "【1", `\uE200entity\uE202["a","\\`])("a flood of %j leaves no marker", (unit) => {
  expect(replaceMarkers(`${unit.repeat(100_000)}\uE201`, [])).not.toMatch(/[\uE200-\uE202]/);
});

test("a conversation with no title, id, times or current node still comes in, the same each time", () => {
  const bare = { title: null, current_node: "gone", mapping: chatGpt("c").mapping };
  expect(read(bare)).toMatchObject({ title: "Hello", leaf_id: "2", id: read(bare).id });
});

test.each([1.7e9, 1.7e12])("the time %d is in November 2023", (create_time) => {
  expect(read({ ...chatGpt("c"), create_time }).created_at).toBe("2023-11-14T22:13:20.000Z");
});

test("a message whose parent is missing starts a branch of its own", () => {
  const { mapping } = chatGpt("c");
  const lost = { parent: "constructor", message: said("user", "Lost") };
  expect(read({ mapping: { ...mapping, lost } }).messages.at(-1)).toMatchObject({ content: "Lost", parent_id: null });
});

test("a circle of messages is refused", () => {
  expect(() => read({ title: "Loop", mapping: { a: { parent: "b" }, b: { parent: "a" } } })).toThrow(
    /“Loop”.* in a circle/,
  );
});

test("a very long thread, listed from its end, is read in order", () => {
  const { mapping } = chatGpt(
    "c",
    Array.from({ length: 20_000 }, (_, index) => said("user", String(index))),
  );
  expect(texts({ mapping: Object.fromEntries(Object.entries(mapping).reverse()) }).at(-1)).toBe("19999");
});

test("the limit on the nodes of one conversation holds exactly", () => {
  const mapping = Object.fromEntries(Array.from({ length: 100_000 }, (_, index) => [index, {}]));
  expect(texts({ id: "c", mapping })).toEqual([]);
  expect(() => read({ id: "c", mapping: { ...mapping, more: {} } })).toThrow(/more than 100,000 messages/);
});

test("any tree gives a conversation that Askback's own format allows, or a refusal", () => {
  const id = fc.constantFrom("a", "b", "c", "d", "__proto__");
  const time = fc.oneof(fc.double(), fc.jsonValue());
  const content = fc.record({ parts: fc.array(fc.oneof(fc.string(), fc.jsonValue())), thoughts: fc.jsonValue() });
  const author = fc.record({ role: fc.constantFrom("user", "assistant", "tool") });
  const node = fc.record({
    parent: fc.option(id, { freq: 2 }),
    message: fc.option(fc.record({ author, content, create_time: time })),
  });
  const conversation = fc.record({
    mapping: fc.dictionary(id, node),
    current_node: id,
    title: fc.jsonValue(),
    update_time: time,
  });
  fc.assert(
    fc.property(conversation, (value) => {
      try {
        const { messages, ...head } = read(value);
        conversationHead.parse(head);
        return messages.every((each) => Number(messageItem.parse(each).parent_id) < Number(each.id));
      } catch (error) {
        return isAppError(error) && error.message.includes("circle");
      }
    }),
  );
});
