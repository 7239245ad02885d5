import { AUXILIARIES, LINKS, PREPOSITIONS, QUESTION_WORDS, SUBJECTS } from "../words/grammar";
import {
  ASKS_FOR_NOUN,
  COLLECTIVE_NOUNS,
  HOLDS_WITHIN,
  MAY_BE_A_TOOL,
  PERSON_PRONOUNS,
  POSSESSIVES,
  SECOND_QUESTION,
} from "../words/references";
import { belongsToAnother, describesSpeaker, isInAside, leansOnContext } from "./false-antecedents";
import { isAnimate, isHuman } from "./is-animate";
import { hasRole, textOf, type Word } from "./read-passage";

const OBJECTS = new Set(["it", "them", "him"]);

const isNamed = ({ role }: Word) => role === "name" || role === "place";
export const isPlural = ({ text, typed }: Word) =>
  /[^sui]s$/.test(text) &&
  !typed.includes("'") &&
  !/(?<!crit|cler|med|top|clin|antibiot)ics$|^(?:news|series|species|diabetes|measles)$/.test(text);

export const opensClause = ({ text, after }: Word): boolean => after !== "space" || LINKS.has(text);

export const isThing = (word: Word): boolean =>
  isNamed(word) ||
  word.role === "noun" ||
  word.role === "number" ||
  /^(?:some|any)(?:thing|one|body)$|.{3}ing$/.test(word.text);

/** The words that the one at `index` could refer back to. "What year did he die?" does not make him a year. */
export function wordsBefore(words: Word[], index: number): Word[] {
  const before = words.slice(0, index);
  const asks = before.slice(0, 2).some(({ text }) => QUESTION_WORDS.has(text));
  const isSecond = before.slice(2).some(({ text, after }) => text === "and" || after !== "space");
  const owns =
    /^ha(?:s|ve|d) (?:its|their|his|her)$/.test(textOf(words.slice(index - 1, index + 1))) &&
    before[1]?.role === "noun";
  return asks && before.findIndex(({ text }) => AUXILIARIES.has(text)) === index - 1 && !owns && !isSecond
    ? []
    : before;
}

function fits(pronoun: string, word: Word, at: number, before: Word[]): boolean {
  const next = before[at + 1];
  // "Bill has…" opens with a name, though the lexicon knows only bills.
  const isOpeningName =
    /^\p{Lu}/u.test(word.typed) &&
    word.role !== "function" &&
    next !== undefined &&
    (AUXILIARIES.has(next.text) ||
      (next.role !== "function" && /(?:s|ed)$/.test(next.text)) ||
      next.role === "verb" ||
      next.text === "and");
  if (PERSON_PRONOUNS.has(pronoun)) return (isAnimate(word) && !isPlural(word)) || isNamed(word) || isOpeningName;
  // A noun may have been taken for a verb: "why do leaves change their colour".
  const previous = before[at - 1]?.text ?? "";
  const isSurelyVerb =
    SUBJECTS.has(previous) || (previous === "to" && word.entry?.parts.startsWith("v")) || previous === "not";
  const mayBeNoun =
    at > 1 && !isSurelyVerb && next !== undefined && word.role === "verb" && word.entry?.parts.includes("n");
  if (!isThing(word) && !mayBeNoun && !isOpeningName) return false;
  if (word.role === "number" && (next?.role === "noun" || next?.role === "adjective")) return false;
  // "Is it true that…" names no truth.
  if (previous === "it" && word.after === "space" && word.entry?.parts.includes("a")) return false;
  if (pronoun === "one") return true;
  // Past the end of a clause, "it" can be all that was said of a person: "my wife snores. Is it serious?"
  const isPerson =
    !before.slice(at + 1).some((later) => opensClause(later) && later.text !== "who") &&
    before.length - at < 5 &&
    word.role === "noun" &&
    isHuman(word) &&
    !MAY_BE_A_TOOL.test(word.text);
  if (pronoun.startsWith("it")) return isNamed(word) || (!isPlural(word) && !isPerson);
  return (
    isPlural(word) ||
    isNamed(word) ||
    isAnimate(word) ||
    COLLECTIVE_NOUNS.has(word.text) ||
    word.role === "number" ||
    next?.text === "and"
  );
}

/** "What are the risks of taking it?" asks for the risks, so they cannot be what "it" already means. */
function isAskedFor(words: Word[], at: number, index: number): boolean {
  const start = Math.max(
    0,
    words.slice(0, at + 1).findLastIndex(({ after }) => after === "sentence"),
  );
  const upToPronoun = textOf(words.slice(start, index));
  const isOneQuestion =
    !words.slice(at + 1, index + 1).some(({ after }) => after !== "space") && !SECOND_QUESTION.test(upToPronoun);
  return isOneQuestion && ASKS_FOR_NOUN.test(textOf(words.slice(start, at + 1)));
}

function canBind(words: Word[], at: number, index: number): boolean {
  const pronoun = words[index]?.text ?? "";
  const between = words.slice(at + 1, index + 1);
  const previous = words[index - 1];
  // A gerund's own object is something else: "the side effects of using them".
  if (at === index - 1 && previous?.text.endsWith("ing") && words[index]?.after === "space") return false;
  if (isAskedFor(words, at, index) || leansOnContext(words, at) || isInAside(words, at, index)) return false;
  if (describesSpeaker(words, at, index)) return false;
  if (pronoun === "one") return between.some(opensClause);
  const isHad = /^ha(?:s|ve|d)$/.test(previous?.text ?? "") && !LINKS.has(words[index - 2]?.text ?? "and");
  const isObject = OBJECTS.has(pronoun) && (previous?.role !== "function" || PREPOSITIONS.has(previous.text) || isHad);
  if (!isObject || HOLDS_WITHIN.test(textOf(words.slice(0, index)))) return true;
  // An object is not the subject of its own clause: in "what towns are known for them", "them" is not the towns.
  const isObjectItself = hasRole({ words: words.slice(0, at) }, "verb");
  return between.some(
    (word) =>
      opensClause(word) ||
      /^(?:i|you)$/.test(word.text) ||
      (isObjectItself && (word.text === "to" || word.role === "verb")),
  );
}

/** Whether the pronoun at `index` has something earlier in the same text to refer to. */
export function hasAntecedent(words: Word[], index: number): boolean {
  const pronoun = words[index]?.text ?? "";
  if (belongsToAnother(words, index)) return false;
  const before = wordsBefore(words, index);
  if (before.some((word, at) => fits(pronoun, word, at, before) && canBind(words, at, index))) return true;
  const asksWho =
    before[0]?.text === "who" && before.some(({ text, after }, at) => at > 1 && (text === "and" || after !== "space"));
  if (asksWho && !pronoun.startsWith("it")) return true;
  // "Who lost his crown?" asks for him, while "who was his wife?" does not.
  return POSSESSIVES.has(pronoun) && before.some(({ text }, at) => text === "who" && before[at + 1]?.role === "verb");
}

/** Whether what a pronoun stands for comes after it, past a pause. */
export function isNamedLater(words: Word[], index: number): boolean {
  const pause = words.findIndex(({ after }, at) => at > index && after !== "space");
  const rest = { words: pause < 0 ? [] : words.slice(pause) };
  const [first, opener = ""] = [rest.words[0], words[0]?.text];
  if (!first || !hasRole(rest, "name", "place", "number", "noun")) return false;
  // "In his essays, what does Orwell say?"
  if (PREPOSITIONS.has(opener) || /^(?:if|when|while)$/.test(opener)) return true;
  // "Can you make it rhyme? A poem about autumn" supplies it. "How does it work? Is it like Uber?" only asks on.
  const endsList = first.after === "comma" && ["name", "place", "noun"].includes(words[pause - 1]?.role ?? "");
  return !endsList && (["name", "place", "number", "noun"].includes(first.role) || /^(?:an?|the|my)$/.test(first.text));
}
