import fc from "fast-check";
import { expect, test } from "vitest";
import { findPostalCode } from "@/lib/civic/places/find-postal-code";
import { tokenize } from "@/lib/civic/text/tokenize";

const find = (text: string) => findPostalCode(tokenize(text), []);

test.each([
  ["zip 02139", "MA"],
  ["zip code 10027", "NY"],
  ["here in 73301", "TX"],
  ["in 99501.", "AK"],
])("%s is in %s", (text, state) => {
  expect(find(text)?.state).toBe(`state:US.${state}`);
});

test("a code that is found is one that was written", () => {
  const word = fc.oneof(
    fc.constantFrom("in", "zip", "near", "postcode", "sw1a", "1aa", "M1", "2nd"),
    fc.stringMatching(/^\d{4,6}$/),
    fc.string(),
  );
  fc.assert(
    fc.property(fc.array(word), (words) => {
      const code = find(words.join(" "))?.whole ?? "";
      expect(words.join("").replaceAll(" ", "").toUpperCase()).toContain(code.replace(" ", ""));
    }),
    { seed: 4, numRuns: 300 },
  );
});
