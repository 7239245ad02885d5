import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { unflatten } from "@/lib/protocol/flat/unflatten";
import { toMarkdown } from "@/lib/transfer/to-markdown";
import { message } from "./samples";

const options = ["Planet", "Metal"].map((label) => ({ label, value: label }));

test.each([
  ["Markdown stays as it is", { content: "**Hi**\n\n```js\n1\n```\n" }, "**Hi**\n\n```js\n1\n```"],
  [
    "code that was cut is closed",
    { content: "````md\n```js", status: "stopped" },
    "````md\n```js\n````\n\n_This answer was stopped._",
  ],
  [
    "a failure gives its cause",
    { content: "", status: "failed", metadata: { error: { message: "No key." } } },
    "_This answer failed. No key._",
  ],
  [
    "a question lists its options",
    { content: "Which?", metadata: { clarification: { questions: [{ options }] } } },
    "Which?\n\n- Planet\n- Metal",
  ],
  [
    "an assumption is stated",
    { content: "Hot.", metadata: { assumptions: [{ text: "Assuming the planet" }] } },
    "_Assuming the planet_\n\nHot.",
  ],
  [
    "a file's name stays text",
    { content: "", metadata: { attachments: [{ name: "<b>_a.txt" }] } },
    "_Attached: \\<b\\>\\_a.txt_",
  ],
  ["thinking is left out", { content: "4", metadata: { reasoning: "2 + 2" } }, "4"],
])("%s", async (_, more, body) => {
  const flat = message("b", "a", more);
  expect(await text(toMarkdown("C#\ntips", [[{ ...flat, ...unflatten(flat) }]]))).toBe(
    `# C\\# tips\n\n## Askback\n\n${body}\n`,
  );
});
