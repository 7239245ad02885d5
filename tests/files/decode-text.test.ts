import fc from "fast-check";
import iconv from "iconv-lite";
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
    "hi there, all\n",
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
    // A few words of UTF-16 with no mark are too little for the detector to go on.
    const start = "id, name, town, street, telephone and notes\n";
    fc.assert(fc.property(fc.string({ unit }), (text) => decodeText(encode(start + text)) === start + text));
  });
});

test.each([
  ["a table that starts as a bitmap does", "BMI,age\n22,40", "BMI,age\n22,40"],
  ["UTF-8 that is cut inside a character", "caf\xC3\xA9 na\xC3\xAFve \xE2\x82", "café naïve \uFFFD"],
  ["a coloured log", "\x1B[31mfailed\x1B[0m\n".repeat(9), "\x1B[31mfailed\x1B[0m\n".repeat(9)],
  ["a log with a stray NUL", "started\0 again", "started\0 again"],
])("%s is read", (_, bytes, text) => {
  expect(decodeText(Buffer.from(bytes, "latin1"))).toBe(text);
});

test.each([
  ["shift_jis", "名前,住所\n山田さん,東京都港区\nたなかさん,大阪府\n"],
  ["gbk", "姓名,城市,电话\n张三,北京市,123\n李四,上海市,456\n"],
  ["cp949", "안녕하세요 반갑습니다 오늘"],
  ["windows-1250", "imię;miasto\nMałgorzata;Świnoujście\nPaweł;Łódź\n"],
  ["windows-1251", "Привет, как дела сегодня"],
  ["windows-1252", "Le “café” est très bon – 5 €, à côté de l’hôtel…"],
  ["utf32", "hello"],
])("a file in %s is read", (encoding, text) => {
  expect(decodeText(iconv.encode(text, encoding))).toBe(text);
});

test("random bytes are never taken for text", () => {
  const noise = fc.array(fc.noBias(fc.nat(255)), { minLength: 500, maxLength: 2000 });
  fc.assert(fc.property(noise, (bytes) => decodeText(Uint8Array.from([7, ...bytes])) === undefined));
});
