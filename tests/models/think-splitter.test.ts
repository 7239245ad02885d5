import fc from "fast-check";
import { expect, test } from "vitest";
import { ThinkSplitter } from "@/lib/models/think-splitter";
import { shown } from "./support";

function split(chunks: string[]) {
  const splitter = new ThinkSplitter();
  return shown([...chunks.flatMap((chunk) => splitter.push(chunk)), ...splitter.end()]);
}

test.each([
  ["<think>Hm.</think>\n\nYes.", "Hm.", "Yes."],
  ["\n <thinking>Hm.</thinking>Yes.", "Hm.", "Yes."],
  ["Hm.</think> Yes.", "Hm.", "Yes."],
  ["</think>Yes.", "", "Yes."],
  ["<think>Never closed </thi", "Never closed </thi", ""],
  ["<think>a</think>b</think>c", "a", "b</think>c"],
  ["Models write <think>a</think> first.", "", "Models write <think>a</think> first."],
  ["End it with `</think>`.", "", "End it with `</think>`."],
  ["```\n</think>\n```", "", "```\n</think>\n```"],
  ["[THINK]Hm.[/THINK]Yes.", "Hm.", "Yes."],
  ["<thought>Hm.</thought>Yes.", "Hm.", "Yes."],
  ["◁think▷Hm.◁/think▷Yes.", "Hm.", "Yes."],
  ["<|begin_of_thought|>Hm.<|end_of_thought|>Yes.", "Hm.", "Yes."],
  ['They said "hm"\n</think>Yes.', 'They said "hm"\n', "Yes."],
  ["[1] is first.", "", "[1] is first."],
  ...[
    'Split the output on "</think>" and keep the last part.',
    "The </think> tag ends it.",
    "Use text.split('</think>') here.",
    "It is **</think>**, or [/THINK] in others.",
    "模型用</think>结束。",
  ].map((mention) => [mention, "", mention]),
  ["  <thin", "", "  <thin"],
  ["    indented, and 1 <", "", "    indented, and 1 <"],
])("%j thinks %j and says %j", (whole, reasoning, text) => {
  expect(split([whole])).toEqual({ reasoning, text });
  expect(split([...whole])).toEqual({ reasoning, text });
});

const pieces = fc.array(
  fc.constantFrom(
    "<think>",
    "</think>",
    "<",
    "</",
    "think",
    "ing>",
    ">",
    "`",
    " ",
    "\n",
    "a",
    '"',
    ".",
    "[THINK]",
    "[/",
    "THINK]",
  ),
);

test("where the chunks end makes no difference", () => {
  fc.assert(
    fc.property(pieces, (chunks) => {
      const whole = chunks.join("");
      expect(split(chunks)).toEqual(split([whole]));
      expect(split([...whole])).toEqual(split([whole]));
    }),
  );
});

test("text with no tag comes out unchanged", () => {
  fc.assert(
    fc.property(fc.array(fc.string()), (chunks) => {
      fc.pre(chunks.join("").trim() !== "");
      expect(split(chunks)).toEqual({ reasoning: "", text: chunks.join("") });
    }),
  );
});

test.each([" ", "<", "`", "</thin"])("100,000 of %j pass through", (unit) => {
  expect(split([...Array(100_000).fill(unit), "."]).text).toHaveLength(100_000 * unit.length + 1);
});
