import { formatToParts, type Formats, type Formatters } from "intl-messageformat";
import type { ScreenText, TextKey } from "./screen-text";

export type Values = Record<string, string | number | null | undefined>;

const made = new Map<string, unknown>();

/** Making one of Intl's formats costs far more than using it. */
const kept =
  <A extends unknown[], F>(Format: new (...settings: A) => F) =>
  (...settings: A): F => {
    const key = Format.name + JSON.stringify(settings);
    if (!made.has(key)) made.set(key, new Format(...settings));
    return made.get(key) as F;
  };

export const FORMATTERS = {
  getNumberFormat: kept(Intl.NumberFormat),
  getDateTimeFormat: kept(Intl.DateTimeFormat),
  getPluralRules: kept(Intl.PluralRules),
};

const NO_STYLES: Formats = { number: {}, date: {}, time: {} };

/** A key that is not there shows as itself. That can happen in a tab that stays open while the server is upgraded. */
export function formatMessage({ locale, messages }: ScreenText, key: TextKey, values?: Values): string {
  const message = messages[key] ?? key;
  if (typeof message === "string") return message;
  // The library's type for a number's options names one value that the standard has since dropped.
  return formatToParts(message, locale, FORMATTERS as Formatters, NO_STYLES, values)
    .map(({ value }) => value)
    .join("");
}
