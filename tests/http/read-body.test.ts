import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJsonBody } from "@/lib/http/read-body";
import { isAppError } from "@/lib/protocol/app-error";
import { LIMITS } from "@/lib/protocol/limits";

const parse = (text) => parseJsonBody(Buffer.from(text));
const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);

test("any JSON of ordinary text comes back as it was sent, with or without a byte-order mark", () => {
  fc.assert(
    fc.property(fc.json({ maxDepth: 5 }), fc.constantFrom("", "\uFEFF"), (json, mark) => {
      expect(parse(mark + json)).toEqual(JSON.parse(json));
    }),
  );
});

test("any bytes give a value or a clear error", () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      try {
        return parseJsonBody(bytes) !== undefined;
      } catch (error) {
        return isAppError(error) && error.status === 400;
      }
    }),
  );
});

test("nesting is taken up to the limit, and brackets in text do not count", () => {
  expect(parse(nested(LIMITS.jsonDepth))).toHaveLength(1);
  expect(parse(JSON.stringify(`"\\${nested(500)}`))).toContain("[[[");
  expect(() => parse(nested(LIMITS.jsonDepth + 1))).toThrow("nested more than 64 levels");
});

test("NUL and lone surrogates are replaced, and whole pairs are kept", () => {
  expect(parse(String.raw`["a\u0000b", "\uD83D", "\ud83d\ude00"]`)).toEqual(["a\uFFFDb", "\uFFFD", "😀"]);
});
