import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { contentOf, readAttachment } from "@/lib/files/read-attachment";
import { readInWorker } from "@/lib/files/read-in-worker";
import { isAppError } from "@/lib/protocol/app-error";
import { LIMITS } from "@/lib/protocol/limits";
import { makePdf, PNG, textPage } from "./samples";

const MAX = LIMITS.attachmentChars;
const bytes = (text: string) => Buffer.from(text, "latin1");

test.each([
  ["photo.txt", PNG, "image", "image/png"],
  ["scan", bytes("\xFF\xD8\xFF\xE0\0\x10JFIF"), "image", "image/jpeg"],
  ["a.gif", bytes("GIF89a\x01\0\x01\0\x80\0\0"), "image", "image/gif"],
  ["a.webp", bytes("RIFF\x1A\0\0\0WEBPVP8L"), "image", "image/webp"],
  ["fake.png", bytes("<script>alert(1)</script>"), "text", "text/plain"],
  ["logo.svg", bytes('<svg xmlns="http://www.w3.org/2000/svg"/>'), "text", "text/plain"],
  ["history.txt", bytes("GIF89a came out in 1989."), "text", "text/plain"],
  ["notes.md", bytes("A PDF starts with %PDF-1.7"), "text", "text/markdown"],
  ["SALES.CSV", bytes("a,b\n1,2"), "text", "text/csv"],
  ["a.constructor", bytes("text"), "text", "text/plain"],
])("%s is known by its bytes", async (name, data, kind, media_type) => {
  expect(await readAttachment(name, data)).toMatchObject({ kind, media_type, size: data.length, notice: null });
});

test.each([
  ["empty.txt", "", /“empty.txt” is empty/],
  ["report.docx", "PK\x03\x04\x14\0\x06\0", /damaged or incomplete/],
  ["photo.heic", "\0\0\0\x18ftypheic\0\0\0\0", /Save it as PNG or JPEG/],
  ["program.txt", `\x7FELF\x02\x01\x01${"\0".repeat(200)}`, /not a kind of file that Askback can read/],
])("%s is refused with the reason", async (name, data, reason) => {
  await expect(readAttachment(name, bytes(data))).rejects.toThrow(reason);
});

test.each([
  ["that just fits", "a".repeat(MAX), MAX, null],
  ["one character over", "a".repeat(MAX + 1), MAX, expect.stringContaining("cut to fit")],
  ["with an emoji across the cut", `${"a".repeat(MAX - 1)}😀`, MAX - 1, expect.stringContaining("cut to fit")],
  ["of white space", " \n\n", 0, "This file has no text."],
])("a text %s", (_, text, length, notice) => {
  const file = contentOf({ sections: [{ text }], gaps: [] });
  expect([file.text.length, text.startsWith(file.text), file.notice]).toEqual([length, true, notice]);
});

test.each([
  ["C:\\Users\\me\\a.txt", "a.txt"],
  ["../../a.txt", "a.txt"],
  ["cv\u202Etxt.exe\r\n", "cvtxt.exe"],
  ["folder/", "file"],
])("the name %j becomes %j", async (given, name) => {
  expect((await readAttachment(given, bytes("text"))).name).toBe(name);
});

test("any bytes give text that can be stored, or a refusal", async () => {
  const start = fc.constantFrom("", "\xFF\xFE", "\xFE\xFF", "\xEF\xBB\xBF", "plain words ");
  await fc.assert(
    fc.asyncProperty(start, fc.uint8Array(), (mark, rest) =>
      readAttachment("a", Buffer.concat([bytes(mark), rest])).then(
        ({ text }) => text.isWellFormed() && !/[\0\r]/.test(text),
        isAppError,
      ),
    ),
  );
});

describe("a PDF", () => {
  test("gives its pages' text, and tells of pages that have none", async () => {
    const pdf = makePdf([textPage("Café prices", "rose in May"), "", textPage("The end")]);
    expect(await readAttachment("report", pdf)).toMatchObject({
      media_type: "application/pdf",
      text: "[Page 1]\nCafé prices\nrose in May\n\n[Page 3]\nThe end",
      notice: expect.stringContaining("no text on 1 of this PDF's 3 pages (page 2)"),
    });
  });

  test("that is too long says where it was cut", () => {
    const sections = ([1, 2, 3] as const).map((n) => ({ label: `Page ${n}` as const, text: "a".repeat(MAX * 0.6) }));
    expect(contentOf({ sections, gaps: [] }).notice).toContain("up to Page 2.");
  });

  test("that unpacks hugely is stopped at the cap on memory", async () => {
    const bomb = makePdf([deflateSync(Buffer.alloc(200 * 2 ** 20, " "), { level: 1 })], { packings: 1 });
    expect(await readInWorker("a.pdf", bomb, { memoryBytes: 250 * 2 ** 20, seconds: 45 })).toEqual({
      failure: "large",
    });
  });

  test("that takes too long is stopped at the cap on time", async () => {
    expect(await readInWorker("a.pdf", makePdf(["q Q ".repeat(2e6)]), { seconds: 0.05 })).toEqual({ failure: "slow" });
  });
});
