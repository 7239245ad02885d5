import { expect, test } from "vitest";
import { isTooTangled } from "@/lib/client/markdown/is-too-tangled";

test.each([
  ["a run of brackets", "[".repeat(100_000), true],
  ["a run of emphasis", "*a ".repeat(30_000), true],
  ["deep quotes", ">".repeat(100_000), true],
  ["deep lists", "- ".repeat(50_000), true],
  ["a long list", "- **a** [b](c)\n".repeat(5000), false],
  ["a long table", "| `a` | **b** |\n".repeat(5000), false],
  ["long code", `\`\`\`c\n${"a[i] = *b_c;\n".repeat(5000)}\`\`\``, false],
  ["spaces", " ".repeat(100_000), false],
])("%s is shown as plain text only if it would stall the parser", (_name, text, expected) => {
  expect(isTooTangled(text)).toBe(expected);
});
