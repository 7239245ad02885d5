import fc from "fast-check";
import { IntlMessageFormat } from "intl-messageformat";
import { describe, expect, test } from "vitest";
import { matchTemplate } from "@/lib/actions/match-template";
import { localeFile } from "@/lib/clarification/locales/locale-files";
import { isConsent, isPhrase } from "@/lib/clarification/locales/phrases";
import { wordingFor } from "@/lib/clarification/locales/wording";
import { ENGLISH_LABELS } from "@/lib/protocol/card-labels";
import { LOCALES } from "@/lib/protocol/locale";

const english = localeFile("en");

/** The arguments of a message, and the cases of each `select`. */
function argumentsOf(message: string): string[] {
  const walk = (parts) =>
    parts.flatMap(({ type, value, options = {} }) => [
      ...(type === 0 ? [] : [value]),
      ...Object.entries(options).flatMap(([name, option]) => [`${value}:${name}`, ...walk(option.value)]),
    ]);
  return [
    ...new Set<string>(walk(new IntlMessageFormat(message, "en", undefined, { ignoreTag: true }).getAst())),
  ].sort();
}

describe.each(LOCALES)("%s", (locale) => {
  const file = localeFile(locale);

  test.each(Object.keys(english))("has every key of %s, and none is empty", (section) => {
    expect(Object.keys(file[section])).toEqual(Object.keys(english[section]));
    expect(Object.values(file[section]).filter((value) => value.length === 0)).toEqual([]);
  });

  test("gives every message the arguments that it has in English", () => {
    for (const [key, message] of Object.entries(english.messages))
      expect(argumentsOf(file.messages[key]), key).toEqual(argumentsOf(message));
  });

  test.each([
    ["explain", "meta"],
    ["skip", "skip"],
    ["skip_and_guess", "skip"],
    ["show_both", "show_all"],
    ["show_all", "show_all"],
    ["yes", "yes"],
    ["no", "no"],
  ])("understands its own %s button when it is typed", (label, kind) => {
    expect(isPhrase(kind, file.card[label], locale)).toBe(true);
  });

  test("has each of its commands understood as its own kind, in its own language", () => {
    for (const [kind, forms] of Object.entries(file.commands)) {
      const found = forms.map((form) => matchTemplate(form.replace("{value}", "X")));
      expect(found).toEqual(forms.map((form) => ({ kind, locale, value: form.includes("{value}") ? "X" : "" })));
    }
  });

  test("puts no phrase on two lists", () => {
    for (const [kind, phrases] of Object.entries(file.phrases))
      for (const phrase of phrases)
        expect(
          Object.keys(file.phrases).filter((other) => isPhrase(other, phrase, locale)),
          phrase,
        ).toEqual([kind]);
  });

  test("takes every plain yes as consent, and nothing that holds a no", () => {
    for (const yes of file.phrases.yes) {
      expect(isConsent(yes, locale), yes).toBe(true);
      for (const no of file.phrases.no) expect(isConsent(`${yes}, ${no}`, locale), `${yes}, ${no}`).toBe(false);
    }
    expect(file.phrases.no.filter((no) => isConsent(no, locale))).toEqual([]);
  });
});

test("the page's own labels are those of the English file", () => {
  expect(ENGLISH_LABELS).toEqual(english.card);
});

test.each(["What do you mean?", "WHAT’S THE DIFFERENCE", "i dont know", "???", " Huh?! "])(
  "%s is on the META list",
  (text) => {
    expect(isPhrase("meta", text)).toBe(true);
  },
);

test.each(["Explain how vaccines work", "", "..."])("%j is not on the META list", (text) => {
  expect(isPhrase("meta", text)).toBe(false);
});

test.each([
  ["Yes please, delete it!", true],
  ["yeah, go ahead", true],
  ["please", false],
  ["yes?", false],
  ["yes, but on Friday", false],
  ["yesterday", false],
])("%s is consent to delete: %s", (text, expected) => {
  expect(isConsent(text)).toBe(expected);
});

test("a person's words stay as they are in a sentence", () => {
  const { say } = wordingFor("en");
  fc.assert(fc.property(fc.string({ unit: "binary" }), (words) => say("prompt.own_words", { words }).endsWith(words)));
});
