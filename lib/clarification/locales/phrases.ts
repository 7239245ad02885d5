import { LOCALES, type Locale } from "@/lib/protocol/locale";
import { fold } from "@/lib/protocol/search-terms";
import { localeFile, type LocaleFile } from "./locale-files";

type PhraseKind = keyof LocaleFile["phrases"];

/** No fixed phrase is this long, so a longer text is not looked at. */
const MAX_CHARS = 80;

/** Text without letter case, accents, spaces or punctuation. Question marks alone stay one question mark. */
function bare(text: string): string {
  const folded = fold(text);
  return folded.replace(/[\p{P}\s`´ʼ]/gu, "") || (/[?¿]/.test(folded) ? "?" : "");
}

const listed = new Map<string, Set<string>>();

function phrasesOf(kind: PhraseKind, locale?: Locale): Set<string> {
  const key = `${kind} ${locale}`;
  const phrases =
    listed.get(key) ??
    new Set((locale ? [locale] : LOCALES).flatMap((each) => localeFile(each).phrases[kind].map(bare)));
  listed.set(key, phrases);
  return phrases;
}

/** The first of some lists that holds the whole text, in `locale` or, without one, in any language. */
export function phraseKind<Kind extends PhraseKind>(kinds: Kind[], text: string, locale?: Locale): Kind | undefined {
  if (text.length > MAX_CHARS) return undefined;
  const phrase = bare(text);
  return kinds.find((kind) => phrasesOf(kind, locale).has(phrase));
}

export const isPhrase = (kind: PhraseKind, text: string, locale?: Locale): boolean =>
  phraseKind([kind], text, locale) !== undefined;

/** Whether the text is on any list, in any language, and so says nothing of its own. */
export const isAnyPhrase = (text: string): boolean =>
  phraseKind(Object.keys(localeFile().phrases) as PhraseKind[], text) !== undefined;

/** Whether the text says yes and nothing else, as "yes please, delete it" does and "yes?" does not. */
export function isConsent(text: string, locale: Locale = "en"): boolean {
  if (text.length > MAX_CHARS || /[?？¿]/.test(text)) return false;
  // A yes in one language can be a word of doubt in another, so only the card's own and English count.
  const among = (...kinds: PhraseKind[]) =>
    kinds.flatMap((kind) => [...phrasesOf(kind, locale), ...phrasesOf(kind, "en")]);
  const agreeing = among("yes", "delete");
  const all = [...agreeing, ...among("polite")];
  const consents = (rest: string, agreed: boolean, room: number): boolean =>
    rest === ""
      ? agreed
      : room > 0 &&
        all.some(
          (phrase) =>
            rest.startsWith(phrase) &&
            consents(rest.slice(phrase.length), agreed || agreeing.includes(phrase), room - 1),
        );
  return consents(bare(text), false, 4);
}
