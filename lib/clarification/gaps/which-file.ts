import { LOCALES, type Locale } from "@/lib/protocol/locale";
import type { Question } from "@/lib/protocol/question";
import { fold, searchTerms } from "@/lib/protocol/search-terms";
import { splitWords } from "@/lib/runtime/word-segmenter";
import { assume } from "../assume";
import { localeFile } from "../locales/locale-files";
import { wordingFor } from "../locales/wording";
import type { Detection } from "./detection";
import { fitByMeaning, type Meanings } from "./fit-by-meaning";

export const WHICH_FILE = "file";
const MOST_OPTIONS = 12;
const MAX_CHARS = 1000;
const MOST_EARLIER = 30;
const MOST_BY_MEANING = 8;

export interface NamedFile {
  name: string;
  /** Its first line, if that is short enough to be a title. */
  title: string;
}

const wordsOf = (text: string) =>
  splitWords(fold(text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")).replace(/[_.'’]|(?<=\p{L})(?=\d)/gu, " "));

/** A file's name and title as plain words, without the extension or any number. */
const phrasesOf = ({ name, title }: NamedFile) =>
  [name.replace(/\.\w+$/, ""), title]
    .map((text) =>
      wordsOf(text)
        .filter((word) => !/\d/.test(word))
        .join(" "),
    )
    .filter(Boolean);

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
  meanings: Meanings;
}

/** Each word that the message singles out, with the files that it could mean: by name if any has it, or else by meaning. */
async function* candidates(message: string, locales: readonly Locale[], files: NamedFile[], meanings: Meanings) {
  const calledBy = files.map(({ name, title }) => wordsOf(`${name} ${title}`));
  const unmatched: string[] = [];
  for (const locale of locales) {
    for (const word of singledOut(message, locale)) {
      const among = files.filter((_, at) => calledBy[at]?.includes(word));
      if (among.length > 0) yield { locale, word, among };
      else if (locale === "en") unmatched.push(word);
    }
  }
  // A message that names one file, as "the menu" may, is about that file.
  if (unmatched.length === 0 || bestFits(message, files).length < 2) return;
  const phrases = new Map(files.map((file) => [file, phrasesOf(file)]));
  for (const [word, among] of await fitByMeaning(unmatched.slice(0, MOST_BY_MEANING), phrases, meanings))
    yield { locale: "en" as const, word, among };
}

/** Asks which file "the contract" is, when that word fits several. If the person has said before, that is assumed. */
export async function whichFile(input: Input): Promise<Detection | undefined> {
  const { message: whole, locale: known, files: all, earlier, meanings } = input;
  const message = whole.slice(0, MAX_CHARS);
  const files = [...new Map(all.map((file) => [file.name, file])).values()].slice(-MOST_OPTIONS);
  for await (const { locale, word, among } of candidates(message, known ? [known] : LOCALES, files, meanings)) {
    const fits = bestFits(message, among);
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
  return undefined;
}
