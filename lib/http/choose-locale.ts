import { chosenLanguage } from "@/lib/client/text/language-cookie";
import { LOCALES, type Locale } from "@/lib/protocol/locale";

/** The languages of an Accept-Language header, best first and without their regions. */
function accepted(header: string): string[] {
  return header
    .toLowerCase()
    .split(",")
    .map((entry) => ({
      language: entry.trim().split(/[-;\s]/, 1)[0] ?? "",
      weight: Number(/;\s?q=([\d.]+)/.exec(entry)?.[1] ?? 1),
    }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .map(({ language }) => language);
}

/** The language chosen in Settings, or else the first of the browser's that the screen speaks, or else English. */
export function chooseLocale(headers: Pick<Headers, "get">): Locale {
  const wanted = [chosenLanguage(headers.get("cookie") ?? ""), ...accepted(headers.get("accept-language") ?? "")];
  return wanted.flatMap((language) => LOCALES.filter((locale) => locale === language))[0] ?? "en";
}
