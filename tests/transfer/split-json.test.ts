import fc from "fast-check";
import { expect, test } from "vitest";
import { isAppError } from "@/lib/protocol/app-error";
import { LIMITS } from "@/lib/protocol/limits";
import { splitJson } from "@/lib/transfer/read/split-json";

/** The document put together again from its items and its outline. */
function read(json: string, chunkChars = 65_536) {
  const splitter = splitJson("The file");
  const items = [];
  for (let at = 0; at < json.length; at += chunkChars) items.push(...splitter.write(json.slice(at, at + chunkChars)));
  const outline = splitter.end() as Record<string, unknown[]> & unknown[];
  for (const { list, value } of items) (list === null ? outline : outline[list])?.push(value);
  return outline;
}

const value = fc.oneof(fc.jsonValue({ maxDepth: 3 }), fc.string({ unit: fc.constantFrom(...'"\\[]{},:\uFEFF😀') }));
const document = fc.oneof(
  fc.array(value),
  fc.dictionary(fc.constantFrom("a", "notes", "b_2"), fc.oneof(value, fc.array(value))),
);
const json = fc
  .tuple(document, fc.constantFrom("", "\t", "\r\n "))
  .map(([each, gap]) => JSON.stringify(each, null, gap));

test("any JSON reads as JSON.parse reads it, wherever the chunks end", () => {
  fc.assert(
    fc.property(
      json,
      fc.integer({ min: 1, max: 40 }),
      (text, size) => void expect(read(text, size)).toEqual(JSON.parse(text)),
    ),
  );
});

test("JSON with a character changed is refused exactly when JSON.parse refuses it", () => {
  const failure = (parse: () => unknown) => {
    try {
      return void parse();
    } catch (error) {
      return error;
    }
  };
  fc.assert(
    fc.property(json, fc.nat(), fc.constantFrom("", ...'"\\[]{},:x'), (good, place, character) => {
      const at = 1 + (place % (good.length - 1));
      const text = good.slice(0, at) + character + good.slice(at + 1);
      expect(isAppError(failure(() => read(text, 7)))).toBe(failure(() => JSON.parse(text)) !== undefined);
    }),
  );
});

test.each(["[1,]", "[,]", "[1 2]", "[1}", "[1][2]", "[1]]", '{"a":[1]} x', '{"a":[1]"b":2}'])(
  "%s is refused",
  (text) => {
    expect(() => read(text)).toThrow(/is not valid JSON/);
  },
);

const nested = (depth: number) => "[".repeat(depth) + "]".repeat(depth);

test.each([
  ["depth", nested, LIMITS.jsonDepth, /nested more than 64 levels/],
  [
    "size of one item",
    (size: number) => `["${"a".repeat(size - 2)}"]`,
    LIMITS.importItemChars,
    /64,000,000 characters in item 1/,
  ],
  [
    "values in one item",
    (count: number) => `[[${"0,".repeat(count - 1)}0]]`,
    LIMITS.importItemValues,
    /2,000,000 values in item 1/,
  ],
])("the limit on the %s holds exactly", (_, make, limit, reason) => {
  expect(read(make(limit))).toHaveLength(1);
  expect(() => read(make(limit + 1))).toThrow(reason);
});

test.each([
  ["nesting", "", "[", /nested/],
  ["a string", '["', "a", /characters/],
  ["empty objects", "[[", "{},", /values/],
  ["keys", "{", '"a":[],', /is not an export/],
])("endless %s is stopped", (_, start, filler, reason) => {
  const splitter = splitJson("The file");
  expect(() => {
    for (let text = start; ; text = filler.repeat(65_536)) Array.from(splitter.write(text));
  }).toThrow(reason);
});
