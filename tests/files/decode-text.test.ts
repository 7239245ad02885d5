import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodeText } from "@/lib/files/decode-text";

const little = (text: string) => Buffer.from(text, "utf16le");
const ENCODINGS = {
  "UTF-8": (text: string) => Buffer.from(text),
  "UTF-8 with a mark": (text: string) => Buffer.from(`\uFEFF${text}`),
  "UTF-16LE": little,
  "UTF-16LE with a mark": (text: string) => little(`\uFEFF${text}`),
  "UTF-16BE": (text: string) => little(text).swap16(),
  "UTF-16BE with a mark": (text: string) => little(`\uFEFF${text}`).swap16(),
};

describe.each(Object.entries(ENCODINGS))("a file in %s", (_, encode) => {
  test.each([
    "hi",
    "name;price\nCafé “Süd”;4,50 €\n",
    "Привет, как дела?\n",
    "東京は日本の首都です。\n人口は約千四百万人です。\n",
    `${"一只猫坐在窗台上看着外面的雨".repeat(40)}\n`,
    "مرحبا بالعالم\n",
    "done 🎉\n",
  ])("gives back sample %#, with any line ends", (text) => {
    for (const end of ["\n", "\r\n", "\r"]) expect(decodeText(encode(text.replaceAll("\n", end)))).toBe(text);
  });

  test("gives back any lines of Western text", () => {
    const unit = fc.constantFrom(...'abcXYZ019 ,;\t\n"éñß€“”');
    fc.assert(fc.property(fc.string({ unit }), (text) => decodeText(encode(`id ${text}`)) === `id ${text}`));
  });
});

test.each([
  ["Windows-1252", "\x93Caf\xE9\x94 \x96 5 \x80, \x8Cuvre\x85", "“Café” – 5 €, Œuvre…"],
  ["UTF-8 that is cut inside a character", "caf\xC3\xA9 na\xC3\xAFve \xE2\x82", "café naïve \uFFFD"],
  ["a coloured log", "\x1B[31mfailed\x1B[0m\n".repeat(9), "\x1B[31mfailed\x1B[0m\n".repeat(9)],
  ["a log with a stray NUL", "started\0 again", "started\0 again"],
])("%s is read", (_, bytes, text) => {
  expect(decodeText(Buffer.from(bytes, "latin1"))).toBe(text);
});

test("random bytes are never taken for text", () => {
  const noise = fc.array(fc.noBias(fc.nat(255)), { minLength: 500, maxLength: 2000 });
  fc.assert(fc.property(noise, (bytes) => decodeText(Uint8Array.from([7, ...bytes])) === undefined));
});
