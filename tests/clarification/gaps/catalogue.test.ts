import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { catalogueFinding } from "@/lib/clarification/gaps/catalogue-finding";
import { GAPS } from "@/lib/clarification/gaps/catalogue/gaps";
import { catalogueFor } from "@/lib/clarification/gaps/catalogue/read-catalogue";
import { listedItems } from "@/lib/clarification/gaps/listed-items";
import { numberFinding } from "@/lib/clarification/gaps/number-finding";
import { LOCALES } from "@/lib/protocol/locale";
import { questionSchema } from "@/lib/protocol/question";

const cardFor = (id, locale) => catalogueFinding({ id, locale, score: 1 }, { message: "", history: [] }).question;

describe.each(LOCALES)("in %s", (locale) => {
  test("every gap has a whole card, with options that can be told apart", () => {
    for (const id of Object.keys(GAPS)) {
      const card = questionSchema.parse(cardFor(id, locale));
      expect(new Set([card.question, card.plain, card.why, card.how, undefined]).size, id).toBe(5);
      expect(card.depends_on, id).toContain(catalogueFor(locale).gaps[id].missing);
      expect(new Set(card.options.map(({ value }) => value)).size, id).toBe(cardFor(id, "en").options.length);
      expect(card.preselected !== null, id).toBe("guess" in GAPS[id]);
      expect(card.question === cardFor(id, "en").question, id).toBe(locale === "en");
    }
  });

  test.each(["86", "1969", "60614"])("the number %s is named in its card", (number) => {
    const { question, fallback } = numberFinding(number, locale);
    for (const text of [question.question, question.plain, fallback.text]) expect(text).toContain(number);
  });
});

test.each([
  ["1. **Notion**: flexible\n   - free tier\n   - slow\n2. **Bear** - simple", ["Notion", "Bear"]],
  ["Try:\n- Lisbon (warm)\n- [Porto](https://example.test) – cheap", ["Lisbon", "Porto"]],
  ["### 1. Lease\nLow payments.\n### 2. Buy\nYou keep it.", ["Lease", "Buy"]],
  ["Either **tea** or **coffee** will do.", ["tea", "coffee"]],
  ["It costs\n3.5 dollars or\n4.5 euros.", []],
])("the items of %j", (answer, items) => expect(listedItems(answer)).toEqual(items));

test("any answer gives no items, or two to eight short and different ones", () => {
  const line = fc.tuple(fc.constantFrom("- ", "1. ", "**", "## 2) ", ""), fc.string()).map((parts) => parts.join(""));
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      const items = listedItems(lines.join("\n"));
      expect([0, 2, 3, 4, 5, 6, 7, 8]).toContain(new Set(items).size);
      for (const item of items) expect(item).toMatch(/^.{1,60}$/);
    }),
  );
});
