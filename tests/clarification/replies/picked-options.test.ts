import { expect, test } from "vitest";
import { pickedOptions } from "@/lib/clarification/replies/picked-options";
import { asking } from "./read";

const question = asking("chips", "Which phone is it?", "iPhone 15", "Pixel", "Galaxy");
const pick = (text, options) => pickedOptions({ text, question }, { heads: { intent: { option: 0.99 } }, options });

test.each([
  ["the apple one", [0.99, 0.01, 0.01], [0]],
  ["an iphone, 2 years old", [0.99, 0.01, 0.01], [0]],
  ["the apple one and the google one", [0.99, 0.45, 0.01], undefined],
  ["first and last", [0.8, 0.01, 0.98], [0, 2]],
  ["something cheap", [0.01, 0.6, 0.01], undefined],
])("%s, with the chances %j, picks %j", (text, chances, selected) => {
  expect(pick(text, chances)).toEqual(selected);
});
