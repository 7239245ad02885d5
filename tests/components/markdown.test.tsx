import { screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import { RichText } from "@/components/markdown/rich-text";
import { show } from "./fake-server";

const showText = (text, isStreaming = false) => show(<RichText text={text} isStreaming={isStreaming} />);

test.each([
  ["| a | b |\n|---|---|\n| 1 | 2 |", "td"],
  ["```js\nconst a = 1;\n```", ".hljs-keyword"],
  ["So $x^2$ grows", "p .katex"],
  ["\\[ \\frac{a}{b} \\]", ".katex-display[tabindex]"],
  ["Water: $\\ce{2H2 + O2 -> 2H2O}$", ".katex .mrel"],
  ["**注意：**请先备份。", "strong"],
  ["**서울(수도)**은 큽니다.", "strong"],
  ["~~旧的。~~新的", "del"],
  ["1945. The war ended", "ol[start='1945'][style*=padding]"],
  ["[docs](https://example.com)", "a[href='https://example.com/'][rel~=noreferrer]"],
  ["שלום עולם", "p[dir=auto]"],
])("%j is drawn as %s", async (text, selector) => {
  const { container } = showText(text);
  await waitFor(() => expect(container.querySelector(selector)).not.toBeNull());
});

test.each([
  ["$5 and $10", "$5 and $10"],
  ["<script>alert(1)</script>", "<script>alert(1)</script>"],
  ["a <img src=x onerror=alert(1)> b", "a <img src=x onerror=alert(1)> b"],
  ["[click](javascript:alert(1))", "click"],
  ["[click](/api/export)", "click"],
  ["![cat](data:image/png;base64,AAAA)", "cat"],
  ["~5 to ~10", "~5 to ~10"],
])("%j stays the text %j", (text, shown) => {
  const { container } = showText(text);
  expect(container.firstChild.textContent).toBe(shown);
  expect(container.querySelector("a, img, script, del, .katex, code")).toBeNull();
});

test("a footnote has no arrow that leads nowhere", () => {
  expect(showText("So[^1]\n\n[^1]: A note").container.querySelector("li").textContent.trim()).toBe("A note");
});

test("unfinished syntax is closed while it streams", () => {
  expect(showText("This is **bol", true).container.querySelector("strong")).toHaveTextContent("bol");
});

test("a remote image loads only on a click", async () => {
  const { user } = showText("![a cat](https://pictures.example/cat.png)");
  expect(screen.queryByRole("img")).toBeNull();
  await user.click(screen.getByRole("button", { name: /^Load image from pictures.example/ }));
  expect(screen.getByRole("img", { name: "a cat" })).toHaveAttribute("referrerpolicy", "no-referrer");
});

test("Copy takes a block's code and nothing else", async () => {
  const { user } = showText("Try:\n```py\nprint('$a$')\n```");
  await user.click(screen.getByRole("button", { name: "Copy code" }));
  expect(await navigator.clipboard.readText()).toBe("print('$a$')");
});

test("a block too long to colour keeps its language and its text, and the next is coloured", async () => {
  const code = "a b ".repeat(25_000);
  const { container } = showText(`\`\`\`csharp\n${code}\n\`\`\`\n\n\`\`\`js\nconst a = 1;\n\`\`\``);
  await waitFor(() => expect(container.querySelectorAll(".hljs")).toHaveLength(1));
  expect(container.querySelector(".language-csharp:not(.hljs)").textContent).toBe(`${code}\n`);
});

test("a formula that TeX refuses is shown as written, and so is the text after it", async () => {
  const { container } = showText("So $\\frac{a}{$ and **then** more");
  await waitFor(() => expect(container.querySelector(".katex-error")).toHaveTextContent("\\frac{a}{"));
  expect(container.querySelector("strong")).toHaveTextContent("then");
});
