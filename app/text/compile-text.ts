import { IntlMessageFormat } from "intl-messageformat";
import { PARTS, type Compiled, type ScreenText, type TextKey, type TextPart } from "@/lib/client/text/screen-text";
import type { Locale } from "@/lib/protocol/locale";

async function readMessages(locale: Locale) {
  const file = (await import(`../../lib/client/text/locales/${locale}.json`)) as { default: Record<string, string> };
  return Object.entries(file.default) as [TextKey, string][];
}

const compile = (message: string, locale: Locale): Compiled =>
  message.includes("{") ? new IntlMessageFormat(message, locale, undefined, { ignoreTag: true }).getAst() : message;

/** Matches an English sentence at the start of a text, and captures each of its `{arguments}`. */
const patternOf = (sentence: string) =>
  `^${sentence.replace(/[.*+?^$()|[\]\\]/g, "\\$&").replace(/\{(\w+)\}/g, "(?<$1>.*?)")}(?= |$)`;

const partOf = (key: string) => PARTS.find((part) => key.startsWith(`${part}.`));
const translatesServer = (key: string) => key.startsWith("server.") || key.startsWith("error_code.");

/** The messages of one part of the screen, or with no part those that come with every page. */
export async function compileText(locale: Locale, part?: TextPart): Promise<ScreenText> {
  const isEnglish = locale === "en";
  const wanted = (await readMessages(locale)).filter(
    ([key]) => partOf(key) === part && !(isEnglish && translatesServer(key)),
  );
  const messages = Object.fromEntries(wanted.map(([key, message]) => [key, compile(message, locale)]));
  if (isEnglish || part) return { locale, messages };
  const said = (await readMessages("en")).filter(([key]) => key.startsWith("server."));
  return { locale, messages, patterns: said.map(([key, sentence]) => [key, patternOf(sentence)]) };
}
