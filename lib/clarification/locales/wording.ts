import { IntlMessageFormat } from "intl-messageformat";
import type { CardLabels } from "@/lib/protocol/card-labels";
import type { Locale } from "@/lib/protocol/locale";
import { localeFile, type LocaleFile } from "./locale-files";

type MessageKey = keyof LocaleFile["messages"];

/** The loop's words in one language. */
export interface Wording {
  locale: Locale;
  card: CardLabels;
  say: (key: MessageKey, values?: Record<string, string | number>) => string;
  /** "A", "A or B", "A, B or C". */
  either: (items: string[]) => string;
  /** Sentences in a row. Chinese and Japanese put no space between them. */
  join: (...sentences: (string | undefined)[]) => string;
}

function createWording(locale: Locale): Wording {
  const { messages, card } = localeFile(locale);
  const formats = new Map<MessageKey, IntlMessageFormat>();
  const say: Wording["say"] = (key, values) => {
    const format = formats.get(key) ?? new IntlMessageFormat(messages[key], locale, undefined, { ignoreTag: true });
    formats.set(key, format);
    return String(format.format(values));
  };
  // The British list has no comma before its "or".
  const list = new Intl.ListFormat(locale === "en" ? "en-GB" : locale, { type: "disjunction" });
  return {
    locale,
    card,
    say,
    either: (items) => list.format(items),
    join: (...sentences) =>
      sentences.reduce<string>(
        (first, second) => (first && second ? say("join", { first, second }) : first || (second ?? "")),
        "",
      ),
  };
}

const wordings: Partial<Record<Locale, Wording>> = {};

export const wordingFor = (locale: Locale = "en"): Wording => (wordings[locale] ??= createWording(locale));
