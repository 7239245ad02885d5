import { expect, test } from "vitest";
import { formatBytes } from "@/lib/client/format-bytes";
import { groupByAge } from "@/lib/client/group-by-age";
import { safeUrl } from "@/lib/client/markdown/safe-url";
import { textAboveCard } from "@/lib/client/thread/text-above-card";
import "../support/english-text";
import { clarification, question, summary } from "./fixtures";

test.each([
  [0, "0 bytes"],
  [1023, "1023 bytes"],
  [1536, "1.5 KB"],
  [20 * 1024 ** 2, "20 MB"],
  [5 * 1024 ** 4, "5120 GB"],
])("%d bytes read as %s", (bytes, text) => expect(formatBytes(bytes)).toBe(text));

test.each([
  ["2030-01-15T00:01", false, "Today"],
  ["2030-01-16T09:00", false, "Today"],
  ["2030-01-14T23:59", false, "Yesterday"],
  ["2030-01-08T12:00", false, "Previous 7 days"],
  ["2029-12-20T12:00", false, "Previous 30 days"],
  ["2020-01-01T12:00", false, "Older"],
  ["2020-01-01T12:00", true, "Pinned"],
])("on 15 January, a chat from %s (pinned: %s) is under %s", (updated_at, pinned, label) => {
  const chat = { ...summary, updated_at, pinned };
  expect(groupByAge([chat], Date.parse("2030-01-15T00:05"))).toEqual([[label, [chat]]]);
});

test.each([
  "javascript:alert(1)",
  " JaVa\nScript:alert(1)",
  "data:text/html,x",
  "file:///etc",
  "/api/export",
  "//a.example",
  "",
])("%j is no link", (url) => expect(safeUrl(url)).toBeUndefined());

const two = clarification({ questions: [question({ question: "Where?" }), question({ question: "Who?" })] });

test.each([
  ["Where?\n\nWho?", ""],
  ["Sorry, I didn't catch that. Where?\n\nWho?", "Sorry, I didn't catch that."],
  ["I'm asking: Who? Would you like to proceed?", "I'm asking: Who? Would you like to proceed?"],
])("above its card, %j reads %j", (content, above) => expect(textAboveCard(content, two)).toBe(above));
