import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { IntlMessageFormat } from "intl-messageformat";
import { describe, expect, test } from "vitest";
import { chooseLocale } from "@/lib/http/choose-locale";
import { compileText } from "@/app/text/compile-text";
import { formatBytes } from "@/lib/client/format-bytes";
import { addText } from "@/lib/client/text/current-text";
import { formatTime } from "@/lib/client/text/formats";
import { fromServer } from "@/lib/client/text/from-server";
import { t } from "@/lib/client/text/t";
import { LOCALES, type Locale } from "@/lib/protocol/locale";

const messagesOf = (locale: Locale): Record<string, string> =>
  JSON.parse(readFileSync(`lib/client/text/locales/${locale}.json`, "utf8"));
const english = messagesOf("en");
const speak = async (locale: Locale) => addText(await compileText(locale));

/** A message's arguments, and the cases of each `select`. Plural forms differ by language, so they are left out. */
function argumentsOf(message: string): string[] {
  const walk = (parts) =>
    parts.flatMap(({ type, value, options = {}, pluralType }) => [
      ...(type === 0 || value === undefined ? [] : [value]),
      ...(pluralType ? [] : Object.keys(options).map((name) => `${value}:${name}`)),
      ...Object.values(options).flatMap((option) => walk(option.value)),
    ]);
  const found = walk(new IntlMessageFormat(message, "en", undefined, { ignoreTag: true }).getAst());
  return [...new Set<string>(found)].sort();
}

describe.each(LOCALES.filter((locale) => locale !== "en"))("%s", (locale) => {
  const messages = messagesOf(locale);

  test("has every key, in the same order", () => {
    expect(Object.keys(messages)).toEqual(Object.keys(english));
  });

  test("gives every message its arguments, except those such as {_what} that hold English words", () => {
    for (const [key, message] of Object.entries(english))
      expect(argumentsOf(messages[key]), key).toEqual(argumentsOf(message).filter((name) => !name.startsWith("_")));
  });

  test("leaves no message empty, and no sentence in English", () => {
    const isMissing = (key) =>
      messages[key] === ""
        ? english[key].trim() !== ""
        : messages[key] === english[key] && /\w \w+\.$/.test(english[key]);
    expect(Object.keys(english).filter(isMissing)).toEqual([]);
  });
});

test("the server still says each sentence that the screen translates", () => {
  const source = readdirSync("lib", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => readFileSync(`lib/${file}`, "utf8"))
    .join();
  const pieces = Object.entries(english)
    .filter(([key]) => key.startsWith("server."))
    .flatMap(([, sentence]) => sentence.split(/\{\w+\}|\. /))
    .map((piece) => piece.replace(/^\W+|\W+$/g, ""));
  expect(pieces.filter((piece) => !source.includes(piece))).toEqual([]);
});

test.each([
  ["de-AT,de;q=0.9,en;q=0.8", "", "de"],
  ["xx, en;q=0.5, fr;q=0.7", "", "fr"],
  ["ZH-Hant-TW", "", "zh"],
  ["es;q=0, xx", "", "en"],
  ["", "", "en"],
  ["de", "theme=dark; askback-language=ja", "ja"],
  ["de", "askback-language=xx", "de"],
])("a browser that accepts %j, with the cookies %j, gets %s", (accepted, cookie, locale) => {
  expect(chooseLocale(new Headers({ "accept-language": accepted, cookie }))).toBe(locale);
});

test("any header gives a language that the screen speaks", () => {
  const header = fc.array(fc.oneof(fc.string(), fc.constantFrom("de", ",", ";q=", "0.5", "askback-language=")));
  fc.assert(fc.property(header, (pieces) => LOCALES.includes(chooseLocale({ get: () => pieces.join("") }))));
});

test("numbers, dates and plurals follow the language", async () => {
  await speak("de");
  expect(formatBytes(1536)).toBe("1,5 KB");
  expect(formatTime("2026-03-04T12:00:00Z", { timeZone: "UTC", dateStyle: "medium" })).toBe("04.03.2026");
  expect(t("waiting.queue", { count: 1 })).toContain("1 Anfrage ist");
  expect(t("waiting.queue", { count: 1200 })).toContain("1.200 Anfragen sind");
});

test.each([
  [
    "The model reached its length limit. Ask it to go on for the rest.",
    undefined,
    /^Das Modell hat .+weiterzuschreiben\.$/,
  ],
  ["This file has no text. Page 2 is a scan.", undefined, /^Diese Datei enthält keinen Text\. Page 2 is a scan\.$/],
  ["The title is too long.", "invalid_request", /^Die Anfrage wurde abgelehnt\. The title is too long\.$/],
])("the server's %j is translated as far as it is known, and loses nothing", async (said, code, expected) => {
  await speak("de");
  expect(fromServer(said, code)).toMatch(expected);
});

test("a person's words stay as they are in a message", async () => {
  await speak("ja");
  fc.assert(
    fc.property(fc.string({ unit: "binary", minLength: 1 }), (name) => {
      expect(t("common.confirm_delete", { name })).toContain(name);
      expect(fromServer(english["server.file.empty"].split("{name}").join(name))).toContain(`「${name}」は空です`);
    }),
  );
});
