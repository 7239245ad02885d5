import fc from "fast-check";
import { expect, test } from "vitest";
import { importSummary } from "@/lib/client/import-summary";
import { isAppError } from "@/lib/protocol/app-error";
import { pathTo } from "@/lib/store/message-tree";
import "../support/english-text";
import { fewerRuns } from "../support/fewer-runs";
import { makeZip, TIME } from "./samples";
import { useStore } from "./use-store";

const person = useStore();
const IMAGE = "[An image was here. It was not imported.]";

async function movedIn(file: unknown) {
  const ann = person();
  const result = await ann.import(file);
  const { conversations, attachments } = await ann.export();
  const [{ messages, leaf_id, ...head }] = conversations;
  return { ann, result, head, messages, attachments, shown: pathTo(messages, leaf_id) };
}

const claude = [
  {
    uuid: "c",
    name: "Chain",
    created_at: "2025-05-01T09:00:00.123456Z",
    chat_messages: [
      {
        uuid: "q",
        parent_message_uuid: "00000000-0000-4000-8000-000000000000",
        sender: "human",
        text: "Oil it?",
        attachments: [{ file_name: "manual.pdf", extracted_content: "Oil monthly." }],
        files: [{ file_name: "manual.pdf" }, { file_name: "bike.jpg" }],
      },
      {
        uuid: "old",
        parent_message_uuid: "q",
        sender: "assistant",
        text: 'So:<antArtifact type="text/html" title="A">\n<p>\n</antArtifact>',
      },
      {
        uuid: "new",
        parent_message_uuid: "q",
        sender: "assistant",
        text: "This block is not supported on your current device yet.",
        content: [
          { type: "thinking", thinking: "Chains rust." },
          { type: "tool_use", name: "web_search", input: { query: "oil" } },
          { type: "tool_result", content: [] },
          {
            type: "text",
            text: "Yes. Often.",
            citations: [{ end_index: 4, details: { url: "https://example.org/oil" } }],
          },
          { type: "tool_use", name: "artifacts", input: { title: "Log", language: "python", content: "km = 1" } },
          { type: "tool_use", name: "artifacts", input: { command: "update", old_str: "1", new_str: "2" } },
        ],
      },
    ],
  },
];

test("Claude's zip keeps branches, thinking, artifacts, links and the text of files, and says what it lost", async () => {
  const zip = makeZip({ "conversations.json": JSON.stringify(claude), "projects.json": "[]", "users.json": "[]" });
  const { ann, result, head, messages, shown, attachments } = await movedIn(zip);
  expect(importSummary(result)).toBe(
    "Imported 1 chat. Left out 1 image, 1 tool call and 1 file of projects or memories.",
  );
  expect(head).toMatchObject({ title: "Chain", origin: "claude:c", created_at: "2025-05-01T09:00:00.123Z" });
  expect(messages[1].content).toBe("So:\n**A**\n\n```html\n<p>\n```");
  expect(shown).toMatchObject([
    { content: `${IMAGE}\n\nOil it?`, metadata: { attachments: [{ id: attachments[0].id, name: "manual.pdf.txt" }] } },
    {
      content:
        "Yes. ([example.org](https://example.org/oil)) Often.\n\n**Log**\n\n```python\nkm = 1\n```\n\n```diff\n- 1\n+ 2\n```",
      metadata: { reasoning: "Chains rust." },
    },
  ]);
  expect(attachments[0].text).toBe("Oil monthly.");
  expect(await ann.import(claude)).toEqual({ imported: 0, skipped: 1 });
});

test("Claude's older export, which names no parents, is one branch", async () => {
  const chat_messages = ["human", "assistant", "human"].map((sender, index) => ({
    sender,
    text: `${index}`,
    created_at: TIME,
  }));
  expect((await movedIn([{ chat_messages }])).shown).toMatchObject([
    { content: "0" },
    { content: "1" },
    { content: "2" },
  ]);
});

const parts = (text: string) => [{ type: "output_text", text }];
const openWebUi = [
  {
    id: "w",
    title: "Garlic",
    pinned: true,
    chat: {
      params: { system: "Be brief." },
      history: {
        currentId: "html",
        messages: {
          q: { parentId: null, role: "user", content: "How deep?", files: [{ type: "file", name: "soil.pdf" }] },
          html: {
            parentId: "q",
            role: "assistant",
            content:
              '<details type="reasoning" done="true">\n<summary>Thought</summary>\n&gt; It&#x27;s a bulb.\n</details>\n5 cm [1]',
            sources: [
              {
                source: { name: "garlic" },
                document: ["…"],
                metadata: [{ source: "https://example.org/g", title: "Guide" }],
              },
            ],
          },
          items: {
            parentId: "q",
            role: "assistant",
            content: "",
            output: [
              { type: "reasoning", content: parts("Hm.") },
              { type: "function_call" },
              { type: "function_call_output" },
              { type: "message", content: parts("2 in") },
            ],
          },
          failed: { parentId: "q", role: "assistant", content: "", error: { content: "No such model" } },
        },
      },
    },
  },
];

test("Open WebUI's export opens at the branch that was showing, with both ways of keeping an answer", async () => {
  const { result, head, messages, shown } = await movedIn(openWebUi);
  expect(result.left_out).toEqual({ instructions: 1, files: 1, tool_calls: 1 });
  expect(head).toMatchObject({ title: "Garlic", pinned: true });
  expect(shown[1]).toMatchObject({
    content: "5 cm [1]",
    metadata: { reasoning: "It's a bulb.", sources: [{ number: 1, title: "Guide", url: "https://example.org/g" }] },
  });
  expect(messages.slice(2)).toMatchObject([
    { content: "2 in", metadata: { reasoning: "Hm." } },
    { status: "failed", metadata: { error: { message: "No such model" } } },
  ]);
});

const libreChat = {
  conversationId: "l",
  title: "Knots",
  messages: [
    { messageId: "q", parentMessageId: "00000000-0000-0000-0000-000000000000", isCreatedByUser: true, text: "A loop?" },
    { messageId: "a", parentMessageId: "q", text: ":::thinking\nRope.\n:::\nA bow", unfinished: true },
    {
      messageId: "b",
      parentMessageId: "q",
      text: "",
      content: [
        { type: "think", think: "Sailors." },
        { type: "tool_call" },
        null,
        { type: "text", text: "A bowline.\\ue202turn0search0" },
      ],
      attachments: [{ web_search: { turn: 0, organic: [{ title: "Knots", link: "https://example.org/k" }] } }],
    },
  ],
};

test("LibreChat's flat export keeps its branches, thinking and links", async () => {
  const { result, messages, shown } = await movedIn(libreChat);
  expect(result).toEqual({ imported: 1, skipped: 0, left_out: { tool_calls: 1 } });
  expect(messages[1]).toMatchObject({ content: "A bow", status: "stopped", metadata: { reasoning: "Rope." } });
  expect(shown[1]).toMatchObject({
    content: "A bowline. ([Knots](https://example.org/k))",
    metadata: { reasoning: "Sailors." },
  });
});

test.each(["messages", "messagesTree"])("LibreChat's nested %s may be far deeper than other JSON", async (list) => {
  let children = [];
  for (let index = 199; index >= 0; index--)
    children = [{ messageId: `m${index}`, isCreatedByUser: index % 2 === 0, text: `${index}`, children }];
  const { shown } = await movedIn({ conversationId: "l", [list]: children });
  expect([shown.length, shown.at(-1).content]).toEqual([200, "199"]);
});

test.each([
  ["Claude", claude],
  ["Open WebUI", openWebUi],
  ["LibreChat", libreChat],
])("%s's export with any one value changed is refused, or stored so that it can move on", async (_, sample) => {
  const json = JSON.stringify(sample);
  let count = 0;
  JSON.parse(json, () => count++);
  const odd = fc.oneof(
    fc.constantFrom(undefined, null, "", "\0", "__proto__", "q", -1, [], {}),
    fc.jsonValue({ maxDepth: 1 }),
  );
  await fc.assert(
    fc.asyncProperty(fc.noBias(fc.nat(count - 2)), odd, async (place, value) => {
      let index = 0;
      const ann = person();
      const file = JSON.parse(json, (_, original) => (index++ === place ? value : original));
      const error = await ann.import(file).then(
        () => undefined,
        (cause) => cause,
      );
      if (error) expect(isAppError(error) && error.status < 500, error.message).toBe(true);
      else expect((await ann.import(await ann.export())).imported).toBe(0);
    }),
    fewerRuns,
  );
});
