import fc from "fast-check";
import { expect, test } from "vitest";
import { titleFor } from "@/lib/chat/titles";
import { searchTerms } from "@/lib/protocol/search-terms";
import { shorten } from "@/lib/protocol/shorten";

const anyText = fc.string({ unit: "binary", maxLength: 200 });

test.each([
  ["Crème BRÛLÉE, Straße", ["creme", "brulee", "strasse"]],
  ["ＡＢＣ snake_case", ["abc", "snake", "case"]],
  ["C++17, C# or a+b #1", ["cᐩᐩ", "17", "cⵌ", "or", "a", "b", "1"]],
  ["東京タワーtour", ["東京", "京タ", "タワ", "ワー", "ー", "tour"]],
])("%s is searched as %j", (text, terms) => {
  expect(searchTerms(text)).toEqual(terms);
});

test("a term never holds anything that a search syntax could read", () => {
  fc.assert(fc.property(anyText, (text) => searchTerms(text).every((term) => /^[\p{L}\p{N}\p{M}]+$/u.test(term))));
});

test("ASCII text gives the same terms alone as beside other text", () => {
  fc.assert(
    fc.property(
      fc.string({ unit: "binary-ascii", size: "medium" }),
      (text) => void expect(searchTerms(`${text} ·`)).toEqual(searchTerms(text)),
    ),
  );
});

test("shortened text fits, is on one line, and never splits a character", () => {
  fc.assert(
    fc.property(anyText, fc.integer({ min: 2, max: 60 }), (text, max) => {
      const short = shorten(text, max);
      return short.length <= max && !short.includes("\n") && short.isWellFormed();
    }),
  );
});

test.each([
  ["Mercury", "Mercury"],
  ["Hi, can you please explain how tides work? I have an exam.", "Explain how tides work?"],
  ["```js\nconst a = 1;\n```", "const a = 1;"],
  ["word ".repeat(100), `${"word ".repeat(11).trim()}…`],
])("the title of a conversation comes from its first message (%#)", (message, title) => {
  expect(titleFor(message)).toBe(title);
});
