import { localeFile, type LocaleFile } from "@/lib/clarification/locales/locale-files";
import { LOCALES, type Locale } from "@/lib/protocol/locale";

type TemplateKind = keyof LocaleFile["commands"];

/** A command is one short line. The cap also keeps its patterns cheap. */
const MAX_CHARS = 260;

/** A message without its closing punctuation and uneven spaces, or "" if it is too much for a command. */
export function commandLine(message: string): string {
  const trimmed = message.trim();
  if (trimmed.length > MAX_CHARS || trimmed.includes("\n")) return "";
  return trimmed
    .replace(/\s+/g, " ")
    .replace(/(?<=\p{L})’(?=\p{L})/gu, "'")
    .replace(/^[¿¡]| ?[.!?。！？।]{1,4}$/g, "");
}

export const unquote = (text: string) =>
  text
    .trim()
    .replace(/^["'“‘«„「](.+)["'”’»“」]$/, "$1")
    .trim();

const literal = (text: string) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

const TEMPLATES = LOCALES.flatMap((locale) => {
  const { commands, phrases } = localeFile(locale);
  const polite = `(?:${phrases.polite.map(literal).join("|")})`;
  return Object.entries(commands).flatMap(([kind, forms]) =>
    forms.map((form) => {
      const body = form.split("{value}").map(literal).join("(.+?)");
      return {
        kind: kind as TemplateKind,
        locale,
        words: form.toLowerCase().split("{value}"),
        pattern: `^(?:${polite},? ?)?${body}(?:,? ${polite})?$`,
      };
    }),
  );
});

/** The template in any locale file that the whole line fits, with what stood in place of its `{value}`. */
export function matchTemplate(line: string): { kind: TemplateKind; locale: Locale; value: string } | undefined {
  const lowered = line.toLowerCase();
  for (const { kind, locale, words, pattern } of TEMPLATES) {
    // Compiling every pattern would hold up the first message by a third of a second.
    const match = words.every((some) => lowered.includes(some)) && new RegExp(pattern, "iu").exec(line);
    if (match) return { kind, locale, value: unquote(match[1] ?? "") };
  }
  return undefined;
}
