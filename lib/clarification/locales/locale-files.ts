import type { Locale } from "@/lib/protocol/locale";
import en from "./en.json";

export type LocaleFile = typeof en;

const FILES: Partial<Record<Locale, LocaleFile>> = { en };

export const localeFile = (locale: Locale = "en"): LocaleFile => FILES[locale] ?? en;
