import { headers } from "next/headers";
import { formatMessage } from "@/lib/client/text/format-message";
import type { ScreenText, TextKey, TextPart } from "@/lib/client/text/screen-text";
import { chooseLocale } from "@/lib/http/choose-locale";
import { compileText } from "./compile-text";

const compiled = new Map<string, ScreenText>();

/** For a server component: messages in this request's language, with `json` for a `TextProvider`. */
export async function requestText(part?: TextPart) {
  const locale = chooseLocale(await headers());
  const name = `${locale} ${part}`;
  const text = compiled.get(name) ?? (await compileText(locale, part));
  compiled.set(name, text);
  return { locale, json: JSON.stringify(text), t: (key: TextKey) => formatMessage(text, key) };
}
