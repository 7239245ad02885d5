import fc from "fast-check";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import ReactMarkdown from "react-markdown";
import remarkGfm from "remark-gfm";
import { expect, test } from "vitest";
import { closeUnfinished } from "@/lib/client/markdown/close-unfinished";
import { remarkAnswer } from "@/lib/client/markdown/remark-answer";

const render = (text: string, remarkPlugins) =>
  renderToStaticMarkup(createElement(ReactMarkdown, { remarkPlugins }, text)).replace(/>\n+|\n+(?=<)/g, (gap) =>
    gap.trim(),
  );
const standard = (text: string) => render(text, [remarkGfm]);
/** The HTML, with ‹inline› and «displayed» formulas. */
const html = (text: string) =>
  render(text, [remarkGfm, remarkAnswer])
    .replace(/<code class="math-inline">([^<]*)<\/code>/g, "‹$1›")
    .replace(/<code class="math-display">([^<]*)<\/code>/g, "«$1»");

test.each([
  ["Let $x^2$ grow", "<p>Let ‹x^2› grow</p>"],
  ["$a$ and $2b$.", "<p>‹a› and ‹2b›.</p>"],
  ["So \\(e = mc^2\\) and \\[a + b\\] and $$c$$ hold", "<p>So ‹e = mc^2› and ‹a + b› and ‹c› hold</p>"],
  ["It costs $5, so $n$ cost more", "<p>It costs $5, so ‹n› cost more</p>"],
  ["Spaced: $ x^2 + 1 $", "<p>Spaced: ‹x^2 + 1›</p>"],
  ["Money: $\\$5 + \\$2$", "<p>Money: ‹\\$5 + \\$2›</p>"],
  ["H$_2$O, the $n$th and $Na^+$", "<p>H‹_2›O, the ‹n›th and ‹Na^+›</p>"],
  ["$a*b$ and $c*d$ at $5% + x$", "<p>‹a*b› and ‹c*d› at ‹5\\% + x›</p>"],
  ["面积是$x^2$，对", "<p>面积是‹x^2›，对</p>"],
  ["\\[ a + b \\]", "<p>«a + b»</p>"],
  ["$$a =\n+ b$$\nafter", "<p>«a =\n+ b»</p><p>after</p>"],
  ["$$\n\na\n=\nb \\\\[2pt]\n\n$$", "<p>«a\n=\nb \\\\[2pt]»</p>"],
  ["$$\r\na^2\r\n$$\r\n", "<p>«a^2»</p>"],
  [
    "\\[\nA = r^2\n\\].\n\nNow **go**.\n\n- On",
    "<p>«A = r^2\n\\text{.}»</p><p>Now <strong>go</strong>.</p><ul><li>On</li></ul>",
  ],
  ["So it is $$\nA\n- r^2\n$$\n\nNow go.", "<p>So it is «A\n- r^2»</p><p>Now go.</p>"],
  ["> $$\n> a^2\n> - b\n> $$", "<blockquote><p>«a^2\n- b»</p></blockquote>"],
  ["- One\n  \\[\n  a^2\n  \\]\n- Two", "<ul><li>One«a^2»</li><li>Two</li></ul>"],
  ["\\begin{align}\na = b\n\\end{align}", "<p>«\\begin{align}\na = b\n\\end{align}»</p>"],
  ["$$x^2 and then we have $$y$$", "<p>$$x^2 and then we have ‹y›</p>"],
])("%j is maths", (text, shown) => expect(html(text)).toBe(shown));

const NOT_MATHS = [
  "$5 and $10",
  "From $5-$10, or $5/$6",
  "Between $1,000 and US$2,000",
  "**$5** or **$10**",
  "It is 5$ or 10$ each",
  "Pay $5 or 10$ now",
  "So 5 $ + 3 $ = 8 $ in all",
  "Bistro ($$$) or Diner ($)",
  "Here ($$) is cheaper than ($$)",
  "Choose $$ or $$ or $$$",
  'Type "$" or "$"',
  "价格是$5，那个是10$。",
  "Set $HOME/$USER and $A:${B}",
  "An escaped \\$x\\$",
  "As shown \\[1\\] before \\(see the note\\)",
  "Run `echo $a$ \\(b\\)` now",
  "    echo $a$",
  "```sh\necho $a$\n\\[ b \\]\n```",
  "````\n```\n$$\na^2\n$$\n```\n````",
  "- ```\n  $a$\n  ```",
  "| a | b |\n|---|---|\n| $5 | $10 |\n|$$|$$|\n| $a | b$ |",
  "See https://example.com/$a$/b",
  "See https://zh.wikipedia.org/wiki/北京 or [https://a.org，b](https://b.org)",
  "$$ is the price range here",
  "$$$ means expensive",
  "A tag such as <br> stays",
];

test.each(NOT_MATHS)("%j is shown as standard Markdown shows it", (text) => expect(html(text)).toBe(standard(text)));

const prose = fc.array(fc.constantFrom(...NOT_MATHS), { minLength: 1, maxLength: 5 }).map((all) => all.join("\n\n"));

test("whatever is not maths is shown unchanged, in any company", () => {
  fc.assert(fc.property(prose, (text) => void expect(html(text)).toBe(standard(text))));
});

test("a formula that is never closed takes none of the text after it", () => {
  const opener = fc.constantFrom("$", "$$", "$$\n", "\\(", "\\[", "\\[\n", "So $$\n", "\\begin{align}\n");
  const body = fc.constantFrom("x^2", "\\frac{a}{", "a = b +");
  const later = fc.constantFrom("", "$y$", "$$\ny^2\n$$", "\\[\ny^2\n\\]", "\\(y\\)");
  fc.assert(
    fc.property(opener, body, prose, later, (open, tex, text, formula) => {
      const rest = `Then read on.\n\n${text}\n\nAnd last:\n\n${formula}`;
      expect(html(`${open}${tex}\n\n${rest}`)).toBe(standard(open + tex) + html(rest));
    }),
  );
});

const pieces = fc.constantFrom(
  ..."$ $$ \\( \\) \\[ \\] \\ ` x 5 ^ | = www. ，".split(" "),
  "\n",
  "\n",
  " ",
  "\t",
  "> ",
  "- ",
);
const anyText = fc.array(pieces, { maxLength: 40, size: "max" }).map((all) => all.join(""));

test("no letter or digit is ever lost, added or moved", () => {
  const letters = (text: string) => text.replace(/[^x5]/g, "");
  const shown = (text: string) => html(text).replace(/<[^>]*>|\\text\{|&#x27;/g, "");
  // A fence's language is not shown, and neither are a table's surplus cells.
  const plain = anyText.filter((text) => !/```|^[-|>\s]*-[-|\s]*$/m.test(text));
  fc.assert(
    fc.property(plain, (text) => void expect(letters(shown(text))).toBe(letters(text))),
    { numRuns: 200 },
  );
});

test("fenced code is never changed", () => {
  fc.assert(fc.property(anyText, (code) => html(`~~~\n${code}\n~~~`) === standard(`~~~\n${code}\n~~~`)));
});

test.each([
  ["| a | $P(A|B)$ given B |", "<td>‹P(A|B)› given B</td>"],
  ["| a | \\( |x| \\) is never negative |", "<td>‹|x|› is never negative</td>"],
  ["| a | `ls | wc` counts |", "<td><code>ls | wc</code> counts</td>"],
  ["| a | Museum<br>Harbour<BR />Walk |", "<td>Museum<br/>Harbour<br/>Walk</td>"],
])("the row %j keeps its cell", (row, cell) => {
  expect(html(`| Name | $|y|$ |\n|---|---|\n${row}`)).toContain(
    `<th>‹|y|›</th></tr></thead><tbody><tr><td>a</td>${cell}`,
  );
});

test.each([
  ["1048576.", "<p>1048576.</p>"],
  ["7. a\n9. b", '<ol start="7"><li value="7">a</li><li value="9">b</li></ol>'],
  ["1. a\n1. b", "<ol><li>a</li><li>b</li></ol>"],
  [
    "在 https://a.org/guide，请**先**读。",
    '<p>在 <a href="https://a.org/guide">https://a.org/guide</a>，请<strong>先</strong>读。</p>',
  ],
  ["（www.a.org）", '<p>（<a href="http://www.a.org">www.a.org</a>）</p>'],
  ["https://a.org에서", '<p><a href="https://a.org">https://a.org</a>에서</p>'],
])("%j is shown as it was meant", (text, shown) => expect(html(text)).toBe(shown));

test.each([
  ["So \\(a_1 * [0, 1)\\) is **bo", "So \\(a_1 * [0, 1)\\) is **bo**"],
  ["**So $a*b$ is** it", "**So $a*b$ is** it"],
])("the running answer %j is closed as %j", (text, closed) => expect(closeUnfinished(text)).toBe(closed));
