import fc from "fast-check";
import { expect, test } from "vitest";
import { letterLink, letterText } from "@/lib/client/civic/letter";
import { civicDraft, office } from "./fixtures";

test("the copy names the ticked offices, the subject and the person's own words", () => {
  expect(letterText(civicDraft({ unticked: ["council"] }))).toBe(
    "To: Mayor of Tulsa (mayor@tulsa.example)\nSubject: Fix the buses\n\nOur buses never come. I lost a job over it.",
  );
});

test("a line break in the subject cannot add a header to the copy", () => {
  expect(letterText(civicDraft({ subject_line: "Hi\r\nBcc: x", offices: [] }))).toMatch(/^Subject: Hi Bcc: x\n\n/);
});

test.each([
  ["mayor@tulsa.example", [], "mayor@tulsa.example"],
  ["mayor@tulsa.example", ["mayor"], ""],
  ["a+b@tulsa.example", [], "a%2Bb@tulsa.example"],
  ["a@b.example?bcc=c@d.example", [], ""],
  ["a@b.example,c@d.example", [], ""],
])("the address %s, with %j unticked, gives the recipients %j", (email, unticked, to) => {
  const { href } = letterLink(civicDraft({ offices: [office("mayor", "Mayor", email)], unticked }));
  expect(new URL(href).pathname).toBe(to);
});

test("whatever was typed, the link has only a subject and a body, and the body reads back", () => {
  const text = fc.string({
    unit: fc.constantFrom("&", "?", "=", "#", "%", "+", "\n", "bcc", "é", "😀", "\ud800", " "),
  });
  fc.assert(
    fc.property(text, text, (subject_line, complaint) => {
      const { searchParams } = new URL(letterLink(civicDraft({ subject_line, complaint })).href);
      expect([...searchParams.keys()]).toEqual(["subject", "body"]);
      expect(searchParams.get("subject")).not.toMatch(/[\r\n]/);
      expect(searchParams.get("body")).toBe(complaint.toWellFormed().replaceAll("\n", "\r\n"));
    }),
  );
});

test("a complaint too long for a link gives way to its key sentences, and says so", () => {
  const { href, shortened } = letterLink(civicDraft({ complaint: "late ".repeat(2000) }));
  expect([new URL(href).searchParams.get("body"), shortened]).toEqual(["Our buses never come.", true]);
});
