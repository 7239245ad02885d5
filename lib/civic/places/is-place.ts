import { DEFAULT_COUNTRY, packOf } from "../countries/packs";
import { AFTER_A_SUBJECT, FUNCTION_WORDS } from "../text/function-words";
import type { Span } from "../text/phrase-table";
import type { Token } from "../text/tokenize";
import type { Area } from "./area";
import * as words from "./mention-words";
import { ENGLISH_SPEAKING } from "./place-names";

/** How many people make a name known without help from its sentence. */
const KNOWN = {
  english: 90_000,
  elsewhere: 700_000,
  ordinaryWord: 240_000,
  campus: 80_000,
  sizeable: 15_000,
  small: 8_000,
};

const isBorough = ({ level, isFamous }: Area) => level === "city" && Boolean(isFamous);

const couldBeNoun = ({ key }: Token) =>
  !/..(?:ed|ly)$/.test(key) &&
  ![FUNCTION_WORDS, AFTER_A_SUBJECT, words.PLAIN_VERBS, words.CIVIC_NOUNS, words.GOVERNING_NOUNS].some((list) =>
    list.has(key),
  );

function isWellKnown(area: Area): boolean {
  if (area.level === "country" || isBorough(area)) return true;
  if (!ENGLISH_SPEAKING.has(area.country)) return area.population >= KNOWN.elsewhere;
  return area.level !== "city" || area.population >= KNOWN.english;
}

/** Buffalo, Phoenix and Turkey are more often places than not. Reading and Mobile are not. */
function outweighsWord(area: Area): boolean {
  if (area.level === "country") return area.population >= KNOWN.elsewhere;
  if (area.level === "state") return ENGLISH_SPEAKING.has(area.country);
  return area.country === DEFAULT_COUNTRY && area.population >= KNOWN.ordinaryWord;
}

/** What the words around a name say of it. */
function readSurroundings(tokens: Token[], { start, end }: Span) {
  const name = tokens.slice(start, end);
  const opens = name[0]?.opensSentence ?? false;
  const before = opens ? undefined : tokens[start - 1];
  const next = tokens[end];
  const after = next && next.gap.trim() === "" ? next : undefined;
  const capital = name[0]?.capital ?? false;
  const is = (list: ReadonlySet<string>, token: Token | undefined) => token !== undefined && list.has(token.key);
  const isName = (token: Token | undefined) => Boolean(token?.capital && !token.opensSentence && token.key !== "i");

  return {
    capital,
    marked: capital && !opens,
    campus: /^uni(?:versity)?$/.test((before?.key === "of" ? tokens[start - 2] : after)?.key ?? ""),
    acts: opens && is(words.ACTS_OF_A_TOWN, after),
    adjective: name.length === 1 && is(words.ADJECTIVES, name[0]) && after !== undefined && couldBeNoun(after),
    governed: (before?.key === "of" && is(words.BEFORE_OF, tokens[start - 2])) || is(words.GOVERNING_NOUNS, after),
    locative: is(words.LOCATIVES, before),
    weakLocative: is(words.WEAK_LOCATIVES, before),
    civicNoun: is(words.CIVIC_NOUNS, after),
    subject:
      opens &&
      (is(AFTER_A_SUBJECT, after) ||
        is(words.ACTS_OF_A_TOWN, after) ||
        after?.key === "never" ||
        name.at(-1)?.key !== name.at(-1)?.bare),
    determiner: is(words.DETERMINERS, before),
    somethingElse:
      is(words.NOT_A_TOWN_BEFORE, after) ||
      (name.length === 1 && is(words.NEVER_ALONE, name[0])) ||
      ((is(words.TITLES, before) || is(words.GIVEN_NAMES, before)) && /^\.? $/.test(name[0]?.gap ?? "")),
    givenName: name.length === 1 && words.GIVEN_NAMES.has(name[0]?.bare ?? ""),
    partOfName: (isName(before) && name[0]?.gap === " ") || isName(after),
  };
}

/** Whether a name in a sentence stands for this area, and not for a thing, a person or a street. */
export function isPlace(tokens: Token[], span: Span, area: Area, isOrdinaryWord: boolean): boolean {
  const around = readSurroundings(tokens, span);
  if (around.somethingElse && area.level !== "country") return false;
  const english = ENGLISH_SPEAKING.has(area.country);
  const sizeable = area.population >= KNOWN.sizeable;
  const phrase = span.end - span.start > 1;

  if (around.campus && english && area.population >= KNOWN.campus && !around.adjective) return true;
  if (around.givenName) return around.governed || around.locative || (around.civicNoun && sizeable);
  if (isOrdinaryWord) {
    if (around.adjective && !around.governed) return false;
    if (isBorough(area)) return !around.determiner || around.civicNoun || around.governed;
    if (around.acts && english && area.population >= KNOWN.english) return true;
    if (outweighsWord(area)) return !around.determiner || around.marked;
    if (!english && !isWellKnown(area)) return around.marked && around.locative && area.population >= KNOWN.english;
    if (around.governed) return around.marked || (sizeable && !around.determiner);
    if (around.marked && around.locative) return !around.partOfName;
    return phrase && sizeable && (around.marked || around.locative || around.subject || around.civicNoun);
  }
  if (around.governed || around.locative) return true;
  if (isWellKnown(area)) {
    const couldBeSurname = area.level === "city" && !phrase && area.population < KNOWN.elsewhere / 2;
    return !(couldBeSurname && around.partOfName && !around.civicNoun);
  }
  if (!english) return around.capital && area.population >= KNOWN.english && (around.civicNoun || around.subject);
  if (around.civicNoun) return sizeable || around.capital;
  if (around.partOfName) return false;
  return (
    (sizeable && (around.subject || phrase)) ||
    (around.marked &&
      (area.population >= KNOWN.small ||
        (around.weakLocative && Boolean(packOf(area.country)?.places.hasDistinctiveNames))))
  );
}
