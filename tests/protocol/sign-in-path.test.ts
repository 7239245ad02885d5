import fc from "fast-check";
import { expect, test } from "vitest";
import { pageAfterSignIn, signInPath } from "@/lib/protocol/sign-in-path";

test.each([
  ["/c/1?at=2#top", "/c/1?at=2#top"],
  [undefined, "/"],
  ["https://other.example/c/1", "/"],
  ["//other.example", "/"],
  ["/\\other.example", "/"],
  ["/.//other.example", "/"],
  ["/api/export", "/"],
  ["/sign-in?next=/sign-in", "/"],
])("after signing in, %s leads to %s", (next, page) => {
  expect(pageAfterSignIn(next)).toBe(page);
  expect(new URL(signInPath({ next }), "https://site.example").searchParams.get("next") ?? "/").toBe(page);
});

test("no link leads off the site", () => {
  const pieces = fc.array(fc.constantFrom("/", "\\", ".", "..", "\t", ":", "@", "?", "%2f", "other.example"));
  fc.assert(
    fc.property(pieces, (parts) => {
      expect(new URL(pageAfterSignIn(`/${parts.join("")}`), "https://site.example").host).toBe("site.example");
    }),
  );
});
