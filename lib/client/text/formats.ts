import { currentText } from "./current-text";
import { FORMATTERS } from "./format-message";

export const formatNumber = (value: number, options?: Intl.NumberFormatOptions) =>
  FORMATTERS.getNumberFormat(currentText().locale, options).format(value);

/** "A, B and C". The British list has no comma before its "and". */
export function formatList(items: string[]): string {
  const { locale } = currentText();
  return new Intl.ListFormat(locale === "en" ? "en-GB" : locale).format(items);
}

/** 3/4 is a different day in Britain and in America, so the browser's region counts. Only the browser can call this. */
function regionalLocale(): string {
  const { locale } = currentText();
  return navigator.languages.find((tag) => tag.split("-")[0] === locale) ?? locale;
}

export const formatDay = (time: string) => new Date(time).toLocaleDateString(regionalLocale());

export const formatClock = (time: string) =>
  new Date(time).toLocaleTimeString(regionalLocale(), { timeStyle: "short" });

export const formatTime = (time: string, options: Intl.DateTimeFormatOptions) =>
  FORMATTERS.getDateTimeFormat(currentText().locale, options).format(new Date(time));
