import fc from "fast-check";
import { expect, test } from "vitest";
import { letterText } from "@/lib/client/civic/letter";
import { letterLink } from "@/lib/client/civic/letter-link";
import { civicDraft, office } from "./fixtures";

const [LINUX, WINDOWS] = ["Mozilla/5.0 (X11; Linux x86_64)", "Mozilla/5.0 (Windows NT 10.0; Win64; x64)"];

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
  const { href } = letterLink(civicDraft({ offices: [office("mayor", "Mayor", email)], unticked }), LINUX);
  expect(new URL(href).pathname).toBe(to);
});

test("whatever was typed, the link has only a subject and a body, and the body reads back", () => {
  const text = fc.string({
    unit: fc.constantFrom("&", "?", "=", "#", "%", "+", "\n", "bcc", "é", "😀", "\ud800", " "),
  });
  fc.assert(
    fc.property(text, text, (subject_line, complaint) => {
      const { searchParams } = new URL(letterLink(civicDraft({ subject_line, complaint }), LINUX).href);
      expect([...searchParams.keys()]).toEqual(["subject", "body"]);
      expect(searchParams.get("subject")).not.toMatch(/[\r\n]/);
      expect(searchParams.get("body")).toBe(complaint.toWellFormed().replaceAll("\n", "\r\n"));
    }),
  );
});

const bodyOf = (draft, userAgent) => {
  const { href, shortened } = letterLink(civicDraft(draft), userAgent);
  return { body: new URL(href).searchParams.get("body"), shortened, length: href.length };
};
const LIFE = "I have lived here for years. ";

test("the letter, and not the complaint, is what is copied and what the draft carries", () => {
  expect(letterText(civicDraft({ letter: "Dear Mayor,\n\nNo buses." }))).toMatch(/\n\nDear Mayor,\n\nNo buses\.$/);
  expect(bodyOf({ letter: "No buses." }, LINUX).body).toBe("No buses.");
});

test("a letter of 1,450 characters is in the draft whole", () => {
  const letter = `Good morning. ${LIFE.repeat(49)}The bus is late.`;
  expect(bodyOf({ letter, voice_sample: "Good morning." }, LINUX)).toMatchObject({ body: letter, shortened: false });
});

test.each([
  [
    "first",
    `Dear Mayor. Our buses never come. ${LIFE.repeat(300)}`,
    /^Dear Mayor\. Our buses never come\..*years\. …$/,
  ],
  ["last", `${LIFE.repeat(300)}Our buses never come. Please help.`, /^Our buses never come\. Please help\.$/],
  ["in one endless sentence", `Hello. The bus is ${"very ".repeat(2000)}late`, /^Hello\. The bus is very .* very …$/],
])("a letter too long for a link keeps the problem when it comes %s", (_, letter, kept) => {
  const { body, shortened, length } = bodyOf({ letter }, WINDOWS);
  expect([body, shortened]).toEqual([expect.stringMatching(kept), true]);
  expect(length).toBeLessThanOrEqual(2000);
});

test("where email is no channel, the draft has no recipient", () => {
  expect(new URL(letterLink(civicDraft({ channels: ["url"] }), LINUX).href).pathname).toBe("");
});
