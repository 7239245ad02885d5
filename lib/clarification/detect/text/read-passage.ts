import {
  AUXILIARIES,
  CALENDAR_WORDS,
  DETERMINERS,
  FUNCTION_WORDS,
  NUMBER_WORDS,
  PREPOSITIONS,
  SUBJECTS,
} from "../words/grammar";
import { MODERN_NOUNS } from "../words/word-forms";
import { lookUp, lookUpExact, type Entry } from "./look-up";
import { wordSet } from "./phrases";
import { splitWords, type RawWord } from "./split-words";

export type Role = "function" | "number" | "noun" | "verb" | "adjective" | "adverb" | "name" | "place";

export interface Word extends RawWord {
  role: Role;
  /** Missing for a word that the lexicon does not know. */
  entry?: Entry;
}

/** A short stretch of text, with a rough role for each word. */
export interface Passage {
  words: Word[];
  /** The words, joined by single spaces. */
  text: string;
}

export const textOf = (words: RawWord[]): string => words.map(({ text }) => text).join(" ");

const ROLES: Record<string, Role> = { n: "noun", v: "verb", a: "adjective", r: "adverb" };
const BEFORE_PLACE = wordSet("in from near");
const LONGEST_PLACE = 3;

function partOfSpeech(parts: string, before: Word | undefined): Role {
  const previous = before?.text ?? "";
  const wantsVerb = !before || SUBJECTS.has(previous) || ["to", "please", "not"].includes(previous);
  if (wantsVerb && parts.includes("v")) return "verb";
  const wantsNoun =
    DETERMINERS.has(previous) ||
    PREPOSITIONS.has(previous) ||
    AUXILIARIES.has(previous) ||
    before?.role === "adjective";
  const first = parts.charAt(0);
  return wantsNoun && first === "v" && parts.includes("n") ? "noun" : (ROLES[first] ?? "name");
}

function tag(word: RawWord, before: Word | undefined, caseTells: boolean): Word {
  const { text, typed, after } = word;
  if (text === "us" && ((caseTells && typed === "US") || ["the", "in"].includes(before?.text ?? "")))
    return { ...word, role: "place" };
  if (FUNCTION_WORDS.has(text)) return { ...word, role: "function" };
  if (/^[\d$€£¥₹%°]/.test(text) || NUMBER_WORDS.has(text)) return { ...word, role: "number" };
  if (CALENDAR_WORDS.has(text)) return { ...word, role: "adverb" };

  const entry = lookUp(text);
  const opens = after === "start" || after === "sentence";
  const capital = caseTells && !opens && !MODERN_NOUNS.has(text) && /^\p{Lu}/u.test(typed);
  const isPlace = entry?.place === "always" || (entry?.place && capital && BEFORE_PLACE.has(before?.text ?? ""));
  if (isPlace) return { ...word, entry, role: "place" };
  if (capital || !entry) return { ...word, entry, role: "name" };
  return { ...word, entry, role: partOfSpeech(entry.parts, opens ? undefined : before) };
}

/** Marks names of several words, such as "new york" or "pearl harbor", whose words are ordinary one by one. */
function markLongNames(words: Word[]): void {
  words.forEach((first, start) => {
    if (first.role === "function" || first.role === "number") return;
    for (let end = Math.min(start + LONGEST_PLACE, words.length); end > start + 1; end--) {
      const span = words.slice(start, end);
      const entry = lookUpExact(textOf(span));
      if (!entry) continue;
      for (const word of span) if (word.role !== "place") word.role = entry.place ? "place" : "name";
      return;
    }
  });
}

/** The caller bounds the length of `text`. */
export function readPassage(text: string): Passage {
  const raw = splitWords(text);
  // In ALL CAPS or Title Case, a capital marks no name.
  const caseTells = raw.length < 3 || raw.some(({ typed, text }) => typed.includes(text) && /^\p{Ll}/u.test(typed));
  const words: Word[] = [];
  for (const word of raw) words.push(tag(word, words.at(-1), caseTells));
  markLongNames(words);
  return { words, text: textOf(words) };
}

export const hasRole = ({ words }: Pick<Passage, "words">, ...roles: Role[]): boolean =>
  words.some((word) => roles.includes(word.role));
