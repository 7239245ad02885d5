import type { Locale } from "@/lib/protocol/locale";
import de from "./de.json";
import en from "./en.json";
import es from "./es.json";
import fr from "./fr.json";
import hi from "./hi.json";
import it from "./it.json";
import ja from "./ja.json";
import pt from "./pt.json";
import zh from "./zh.json";

export type LocaleFile = typeof en;

/** All but English are model-written. */
const FILES: Record<Locale, LocaleFile> = { en, es, fr, de, pt, it, hi, zh, ja };

export const localeFile = (locale: Locale = "en"): LocaleFile => FILES[locale];
