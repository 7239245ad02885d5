import { screen, within } from "@testing-library/react";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { Markdown } from "@/components/markdown/markdown";
import { remarkCitations } from "@/lib/client/markdown/remark-citations";
import { answered, said } from "../client/fixtures";
import { openChat } from "./fake-server";

const sources = [
  { type: "source", number: 1, title: "Boats", url: "https://a.test/boats" },
  { type: "source", number: 2, title: "times.txt", passage: { text: "It leaves at six." } },
  { type: "source", number: 3, title: "b.test", url: "https://www.b.test/" },
  { type: "source", number: 4, title: "Not a page", url: "javascript:void(0)" },
];

beforeAll(() => Markdown.preload());

async function showAnswer(text) {
  const { user } = await openChat([said("When?"), answered(text, { sources })]);
  await expect.poll(() => document.querySelector(".rich-text")).not.toBeNull();
  const answer = document.querySelector<HTMLElement>(".rich-text");
  return { user, answer, links: within(answer).queryAllByRole("link") };
}

test.each([
  ["At six [1].", ["[1] Boats"]],
  ["**At six**[1][3]", ["[1] Boats", "[3] b.test"]],
  ["- At six [1, 2, 9]", ["1 Boats", "2 times.txt"]],
  ["No source has [9], and [4] is not safe.", []],
  ["`a[1]`\n\n```\nb[1]\n```", []],
  ["[see *[1]*](https://c.test/)", ["see [1] https://c.test/"]],
])("%j links %j", async (text, expected) => {
  const { links } = await showAnswer(text);
  expect(links.map(({ textContent, title }) => `${textContent} ${title}`)).toEqual(expected);
});

test("a citation opens its page in a new tab, or unfolds its passage", async () => {
  const { user, links } = await showAnswer("At six [1] [2].");
  expect(links[0]).toMatchObject({ href: "https://a.test/boats", target: "_blank" });
  expect(screen.getByText("It leaves at six.")).not.toBeVisible();
  await user.click(links[1]);
  expect(screen.getByText("It leaves at six.")).toBeVisible();
  expect(document.activeElement).toHaveTextContent("times.txt");
});

test("a source shows its host once", async () => {
  await showAnswer("At six.");
  expect(screen.getAllByRole("link").map(({ textContent }) => textContent.trim())).toEqual([
    "[1]Boats a.test",
    "[3]b.test",
  ]);
});

test("marking citations changes no text", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom("[", "]", "1", ",", " ", "a", "[1]", "[2, 3]") }), (value) => {
      const paragraph = { type: "paragraph", children: [{ type: "text", value }] };
      remarkCitations()({ type: "root", children: [paragraph] });
      expect(paragraph.children.map((node) => node.value).join("")).toBe(value);
    }),
  );
});
