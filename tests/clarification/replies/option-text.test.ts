import fc from "fast-check";
import { expect, test } from "vitest";
import { echoedPart, tellsApart } from "@/lib/clarification/replies/echoed-part";
import { positionWords } from "@/lib/clarification/replies/position-words";
import { spellAsTyped } from "@/lib/clarification/replies/spell-as-typed";

const STEW =
  "A thick stew that is eaten all over the island in winter, often at weddings. It is simmered for a day with smoked pork, " +
  "and served with flat bread and a spoonful of sour cream.";

test.each([
  ["MLA", "mla please", "mla"],
  ["En avión", "mejor en avion", "en avion"],
  ["Windows 11", "the other one", "Windows 11"],
  ["Wi-Fi only", "over wifi", "wifi only"],
  ["Saturn", "do satrun first", "satrun"],
  ["Plant", "I plan to eat it", "Plant"],
  ["Ireland", "we are off to iceland", "Ireland"],
])("the option %s is read as the reply %s spells it", (option, reply, read) => {
  expect(spellAsTyped(reply)(option)).toBe(read);
});

test.each([
  ["the one with Smoked Pork", "smoked pork"],
  ["not the one for a wedding", "weddings"],
  ["it comes with cream", "sour cream"],
  ["hmm", "A thick stew"],
])("of a long description, the reply %s is read beside the part with %s", (reply, part) => {
  expect(echoedPart(STEW, reply)).toContain(part);
});

test.each([
  ["the one with bread", true],
  ["the one that is simmered", false],
  ["the one my aunt makes", false],
])("whether %s tells two descriptions apart", (reply, tells) => {
  expect(tellsApart([STEW, "A clear soup that is simmered with ginger."], reply)).toBe(tells);
});

test("the part is always twelve words in a row, or the whole of a shorter description", () => {
  const words = fc.array(fc.stringMatching(/^[a-d]{1,6}$/), { minLength: 1, maxLength: 40 });
  fc.assert(
    fc.property(words, words, (description, reply) => {
      const part = echoedPart(description.join(" "), reply.join(" "));
      expect(description.join(" ")).toContain(part);
      expect(part.split(" ")).toHaveLength(Math.min(12, description.length));
    }),
  );
});

const asOptions = (labels) => labels.map((label) => ({ label }));
const FRUIT = ["Apples", "Pears", "Plums"];

test.each([
  ["not the First, the last", FRUIT, ["First", undefined, "last"]],
  ["a bit of 2 and 3", FRUIT, [undefined, "2", "3"]],
  ["la derniere, pas la deuxième", FRUIT, [undefined, "deuxième", "derniere"]],
  ["不要第二个", FRUIT, [undefined, "第二个", undefined]],
  ["じゃあ1つ目で", FRUIT, ["1つ目", undefined, undefined]],
  ["the fifth, or 12", FRUIT, [undefined, undefined, undefined]],
  ["2, so the first", ["5 km", "10 km"], ["first", undefined]],
])("the words for positions in %s are found", (reply, labels, words) => {
  expect(positionWords(reply, asOptions(labels))).toEqual(words);
});

test("each option gets at most one word for its position, and that word is in the reply", () => {
  const piece = fc.oneof(fc.string({ unit: "grapheme" }), fc.constantFrom("first", "last", "2", "第二", " "));
  fc.assert(
    fc.property(fc.array(piece), fc.array(fc.string(), { maxLength: 12 }), (pieces, labels) => {
      const words = positionWords(pieces.join(""), asOptions(labels));
      expect(words).toHaveLength(labels.length);
      for (const word of words) expect(pieces.join("")).toContain(word ?? "");
    }),
  );
});
