import type { FactKey } from "@/lib/protocol/question";
import type { DetectInput } from "./detection";
import { anyOf } from "./text/phrases";
import { hasRole, readPassage } from "./text/read-passage";
import { CURRENCIES, PROGRAMMING_LANGUAGES } from "./words/names";

const NOTES_CHARACTERS = 20_000;
const SENTENCE_CHARACTERS = 200;
const MOST_SENTENCES = 20;

const HOME =
  /\b(?:(?:I|we)(?: \w+){0,2}? (?:live|reside) in|(?:I'm|I am|we're|we are)(?: an?(?: \w+){1,3}?)?(?: currently| now)? (?:living in|based in|located in|in|from)|(?:I|we)(?:'ve| have)?(?: just| recently)? moved to|^(?:lives?|living|based|located) in|(?:my|our) (?:home|city|town|state|province|country|location) is(?: in)?|^(?:home|location|city|state|province|country):) (?:the )?(.+)/i;
const END_OF_PLACE =
  /[;:(!?]| - |,? (?:and|with|but|so|where|since|for|now|at|as|near|because|which|these)\b|, (?:I|my|we)\b|\.$/;
const FORMER = /\b(?:used to|no longer|not|never|don't|previously|formerly|want to|plan to|would|hate|avoid)\b/i;
const CODING =
  /\b(?:use|using|write|code|coding|program\w*|prefer|develop\w*|language|stack|examples|work|written|project)\b/i;
const PAYING = /\b(?:currency|paid in|earn|prices in|amounts in|budget is in|I use)\b/i;
const CURRENCY = anyOf(
  `(?:(?:us|canadian|australian|new zealand|singapore|mexican|swiss|indian) )?(?:${CURRENCIES.replace(/,\s+/g, "|")})`,
);

/** What notes and remembered facts say. */
export interface Standing {
  facts: Partial<Record<FactKey, string>>;
  /** The notes in lower case. */
  text: string;
}

function placeIn(sentence: string): string | undefined {
  const rest = HOME.exec(sentence)?.[1];
  const name = rest?.split(END_OF_PLACE)[0]?.trim();
  if (!name || name.split(" ").length > 6) return undefined;
  // A small town is in no list, but "I live in" or "Home:" and a capital are enough.
  const isHome = /\b(?:lives?|living|based|reside)\b|^\w+:/i.test(sentence) && /^\p{Lu}/u.test(name);
  return isHome || hasRole(readPassage(`in ${name}`), "place") ? name : undefined;
}

function languageIn(sentence: string): string | undefined {
  const { text } = readPassage(sentence);
  return PROGRAMMING_LANGUAGES.find(({ pattern }) => pattern.test(text))?.name;
}

function currencyIn(sentence: string): string | undefined {
  const found = CURRENCY.exec(readPassage(sentence).text)?.[0];
  const start = found ? sentence.toLowerCase().indexOf(found) : -1;
  return found && start >= 0 ? sentence.slice(start, start + found.length) : found;
}

export function readStanding({ notes = [], facts = {} }: Pick<DetectInput, "notes" | "facts">): Standing {
  const share = NOTES_CHARACTERS / Math.min(notes.length, 50);
  const all = notes
    .slice(0, 50)
    .map((note) => note.slice(0, share))
    .join("\n");
  const sentences = all
    .split(/\n|(?<=[.!?]) /)
    .map((line) =>
      line
        .slice(0, SENTENCE_CHARACTERS)
        .replaceAll("’", "'")
        .replace(/[*_`]|^[-#> ]+/g, "")
        .trim(),
    )
    .map((line) => line.split(FORMER)[0] ?? "");
  const first = (sign: RegExp, read: (sentence: string) => string | undefined) =>
    sentences
      .filter((sentence) => sign.test(sentence))
      .slice(0, MOST_SENTENCES)
      .map(read)
      .find(Boolean);
  return {
    text: all.toLowerCase(),
    facts: {
      place: facts.place ?? first(HOME, placeIn),
      programming_language: facts.programming_language ?? first(CODING, languageIn),
      currency: facts.currency ?? first(PAYING, currencyIn),
    },
  };
}
