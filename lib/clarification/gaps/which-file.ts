import { LOCALES, type Locale } from "@/lib/protocol/locale";
import type { Question } from "@/lib/protocol/question";
import { fold, searchTerms } from "@/lib/protocol/search-terms";
import { assume } from "../assume";
import { localeFile } from "../locales/locale-files";
import { wordingFor } from "../locales/wording";
import type { Detection } from "./detection";

export const WHICH_FILE = "file";
const MOST_OPTIONS = 12;
const MAX_CHARS = 1000;
const MOST_EARLIER = 30;

export interface NamedFile {
  name: string;
  /** Its first line, if that is short enough to be a title. */
  title: string;
}

const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });
const wordsOf = (text: string) =>
  [...segmenter.segment(fold(text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")).replace(/[_.'’]|(?<=\p{L})(?=\d)/gu, " "))]
    .filter(({ isWordLike }) => isWordLike)
    .map(({ segment }) => segment);

/** The words of `message` that follow a word such as "the" or "this", and so stand for one thing. */
function singledOut(message: string, locale: Locale): string[] {
  const pointers = localeFile(locale).pointing.at_one.map((pointer) => wordsOf(pointer).join(""));
  const words = wordsOf(message);
  return words.filter((_, at) =>
    [1, 2].some((back) => pointers.includes(words.slice(Math.max(0, at - back), at).join(""))),
  );
}

/** The files that the message's words fit best. A word that all of them have tells none apart. */
function bestFits(message: string, files: NamedFile[]): NamedFile[] {
  const byName = files.filter(({ name }) => message.includes(name));
  if (byName.length > 0) return byName.slice(0, 1);
  const said = new Set([...wordsOf(message), ...searchTerms(message)]);
  // Short words of a title, such as "for", would be met by chance.
  const telling = ({ name, title }: NamedFile) => [
    ...wordsOf(name).filter((word) => /\d|.{3}|\p{sc=Han}/u.test(word)),
    ...wordsOf(title).filter((word) => /\d|.{5}|\p{sc=Han}/u.test(word)),
  ];
  const hits = files.map((file) => new Set(telling(file).filter((word) => said.has(word))).size);
  return files.filter((_, at) => hits[at] === Math.max(...hits));
}

interface Input {
  message: string;
  locale?: Locale;
  /** Oldest first. */
  files: NamedFile[];
  /** What the person said or chose before, newest first. */
  earlier: string[];
}

/** Asks which file "the contract" is, when that word names several. If the person has said before, that is assumed. */
export function whichFile({ message: whole, locale: known, files: all, earlier }: Input): Detection | undefined {
  const message = whole.slice(0, MAX_CHARS);
  const files = [...new Map(all.map((file) => [file.name, file])).values()].slice(-MOST_OPTIONS);
  const calledBy = files.map(({ name, title }) => wordsOf(`${name} ${title}`));
  for (const locale of known ? [known] : LOCALES) {
    for (const word of singledOut(message, locale)) {
      const fits = bestFits(
        message,
        files.filter((_, at) => calledBy[at]?.includes(word)),
      );
      if (fits.length < 2) continue;

      const { say } = wordingFor(locale);
      const names = fits.map(({ name }) => name);
      const before = earlier
        .slice(0, MOST_EARLIER)
        .map((said) => bestFits(said.slice(0, MAX_CHARS), fits))
        .find(({ length }) => length === 1)?.[0]?.name;
      const guess = before ?? names.at(-1) ?? "";
      const question: Question = {
        id: WHICH_FILE,
        question: say("file.which.question"),
        why: say("file.which.why"),
        type: "chips",
        options: fits.map(({ name, title }) => ({ value: name, label: name, ...(title && { description: title }) })),
        preselected: guess,
        required: false,
      };
      const fallback = assume(guess, names, locale);
      const gap = {
        kind: "dangling_reference",
        question,
        fallback,
        locale,
        score: 0.9,
        reasons: [`“${word}” fits ${names.length} files.`],
      };
      return before ? { ...gap, outcome: "assume", assumption: fallback, reading: before } : { ...gap, outcome: "ask" };
    }
  }
  return undefined;
}
