import { readFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ENCODER_FOLDER } from "@/lib/encoder/create-encoder";
import { bestSpan, textOf } from "@/lib/encoder/read-output";
import { loadTokenizer } from "@/lib/encoder/tokenize";
import { LABELS } from "@/scripts/train/labels";

const tokenize = loadTokenizer(ENCODER_FOLDER);
const pieces = (text, mostTokens = 50) =>
  tokenize([{ role: "message", text, mostTokens }]).main.map(({ start, end }) => text.slice(start, end));

test("the shipped weights were trained on the labels that the code uses", () => {
  expect(JSON.parse(readFileSync(path.join(ENCODER_FOLDER, "labels.json"), "utf8"))).toEqual(LABELS);
});

test.each(["I live in Ohio.", "¿Cuál es el salario mínimo?", "東京に住んでいます", "मैं दिल्ली में हूँ", "ok 👍 ＡＢ"])(
  "the tokens of %s cover it",
  (text) => expect(pieces(text).join("")).toBe(text.replaceAll(" ", "")),
);

test("a long text keeps its start and its end", () => {
  const kept = pieces(`first ${"and ".repeat(5000)}last`, 10);
  expect([kept.length, kept[0], kept.at(-1)]).toEqual([10, "first", "last"]);
});

test("tokens come in order, within the text and within the limit", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary", maxLength: 300 }), fc.integer({ min: 2, max: 40 }), (text, mostTokens) => {
      const { ids, roles, main } = tokenize([{ role: "message", text, mostTokens }]);
      expect(main.length).toBeLessThanOrEqual(mostTokens);
      expect([ids.length, roles.length]).toEqual([main.length + 1, main.length + 1]);
      const edges = [0, ...main.flatMap(({ start, end }) => [start, end]), text.length];
      expect(edges).toEqual(edges.toSorted((a, b) => a - b));
    }),
  );
});

test("a span bridges one doubtful token, and is widened to whole words", () => {
  const text = "in New York City now";
  const tokens = [
    [0, 2, 0.1],
    [3, 6, 0.9],
    [7, 11, 0.4],
    [12, 14, 0.9],
    [14, 16, 0.3],
    [17, 20, 0.1],
  ].map(([start, end, place]) => ({ start, end, chances: { place } }));
  expect(textOf(text, bestSpan(tokens, "place"))).toBe("New York City");
  expect(bestSpan(tokens.slice(0, 1), "place")).toBeUndefined();
});
