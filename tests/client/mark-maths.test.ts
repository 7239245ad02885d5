import fc from "fast-check";
import { expect, test } from "vitest";
import { isTooTangled } from "@/lib/client/markdown/is-too-tangled";
import { markMaths } from "@/lib/client/markdown/mark-maths";

test.each([
  ["Let $x^2$ grow", "Let $$x^2$$ grow"],
  ["$a$ and $2b$.", "$$a$$ and $$2b$$."],
  ["So \\(e = mc^2\\) holds", "So $$e = mc^2$$ holds"],
  ["So \\[a + b\\] holds", "So $$a + b$$ holds"],
  ["\\[ a + b \\]", "$$\na + b \n$$"],
  ["$$a + b$$", "$$\na + b\n$$"],
  ["  \\[\n  a + b\n  \\]\nafter $x$", "  $$\n  a + b\n  $$\nafter $$x$$"],
  ["$$a =\n+ b$$\nafter", "$$\na =\n+ b\n$$\nafter"],
  ["It costs $5, so $n$ cost more", "It costs $5, so $$n$$ cost more"],
])("%j is maths", (text, marked) => expect(markMaths(text)).toBe(marked));

test.each([
  "$5 and $10",
  "From $5-$10, or $5/$6",
  "Between $1,000 and US$2,000",
  "**$5** or **$10**",
  "It is 5$ or 10$ each",
  "Set $HOME/$USER and $A:${B}",
  "| $5 | $10 |",
  "An escaped \\$x\\$",
  "As shown \\[1\\] before",
  "Run `echo $a$ \\(b\\)` now",
  "```sh\necho $a$\n\\[ b \\]\n```",
  "````\n```\n$a$\n```\n````",
  "- ```\n  $a$\n  ```",
  "See https://example.com/$a$/b",
  "$$ is the price range here\n\nand this is prose",
  "$$$ means expensive",
])("%j is left as it is", (text) => expect(markMaths(text)).toBe(text));

const pieces = fc.constantFrom("$", "$$", "\\(", "\\)", "\\[", "\\]", "\\", "`", "\n", " ", "x", "5", "^", "> ");
const anyText = fc.array(pieces, { maxLength: 40 }).map((all) => all.join(""));

test("no letter or digit is ever lost, added or moved", () => {
  const words = (text: string) => text.replace(/[^x5^]/g, "");
  fc.assert(fc.property(anyText, (text) => words(markMaths(text)) === words(text)));
});

test("fenced code is never changed", () => {
  fc.assert(fc.property(anyText, (code) => markMaths(`~~~\n${code}\n~~~`) === `~~~\n${code}\n~~~`));
});

test.each(["$", "$a ", "\\(", "\\[", "`", "`a", " ", "> ", "$$a\n"])(
  "100,000 characters of %j keep their letters",
  (piece) => {
    const text = `$ ${piece.repeat(100_000 / piece.length)}`;
    expect(markMaths(text).replace(/[^a]/g, "")).toBe(text.replace(/[^a]/g, ""));
  },
);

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
