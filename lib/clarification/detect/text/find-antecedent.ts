import { AUXILIARIES, LINKS, PREPOSITIONS, QUESTION_WORDS } from "../words/grammar";
import { COLLECTIVE_NOUNS, PERSON_PRONOUNS, POSSESSIVES } from "../words/references";
import { isAnimate } from "./is-animate";
import { hasRole, type Word } from "./read-passage";

const OBJECTS = new Set(["it", "them", "him"]);

const isNamed = ({ role }: Word) => role === "name" || role === "place";
const isPlural = ({ text, typed }: Word) =>
  /[^sui]s$/.test(text) && !typed.includes("'") && !/ics$|^(?:news|series|species|diabetes|measles)$/.test(text);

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
  return asks && before.findIndex(({ text }) => AUXILIARIES.has(text)) === index - 1 ? [] : before;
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
  if (PERSON_PRONOUNS.has(pronoun)) return isAnimate(word) || isNamed(word) || isOpeningName;
  // A noun may have been taken for a verb: "why do leaves change their colour".
  const mayBeNoun = at > 1 && next !== undefined && word.role !== "function" && word.entry?.parts.includes("n");
  if (!isThing(word) && !mayBeNoun && !isOpeningName) return false;
  if (pronoun.startsWith("it")) return isNamed(word) || !isPlural(word);
  return (
    isPlural(word) ||
    isNamed(word) ||
    isAnimate(word) ||
    COLLECTIVE_NOUNS.has(word.text) ||
    word.role === "number" ||
    next?.text === "and"
  );
}

/** Whether the pronoun at `index` has something earlier in the same text to refer to. */
export function hasAntecedent(words: Word[], index: number): boolean {
  const pronoun = words[index]?.text ?? "";
  const before = wordsBefore(words, index);
  const first = before.findIndex((word, at) => fits(pronoun, word, at, before));
  // "Who lost his crown?" asks for him, while "who was his wife?" does not.
  if (first < 0) return POSSESSIVES.has(pronoun) && before[0]?.text === "who" && hasRole({ words: before }, "verb");
  if (!OBJECTS.has(pronoun) || /^(?:in|on|with)$/.test(words[index - 1]?.text ?? "")) return true;
  // An object is not the subject of its own clause: in "what towns are known for them", "them" is not the towns.
  const isObject = words[index - 1]?.role !== "function" || PREPOSITIONS.has(words[index - 1]?.text ?? "");
  const isOrder = words[0]?.role === "verb";
  const parts = (word: Word) =>
    opensClause(word) ||
    /^(?:i|you)$/.test(word.text) ||
    (word.text === "to" && hasRole({ words: words.slice(0, first) }, "verb"));
  return !isObject || isOrder || words.slice(first + 1, index + 1).some(parts);
}

/** "In his essays, what does Orwell say?" names him afterwards. */
export function isNamedLater(words: Word[], index: number): boolean {
  const pause = words.findIndex(({ after }, at) => at > index && after !== "space");
  if (pause < 0) return false;
  const opener = words[0]?.text ?? "";
  const rest = { words: words.slice(pause) };
  const leadsIn = PREPOSITIONS.has(opener) || /^(?:if|when|while)$/.test(opener);
  return hasRole(rest, "name", "place", "number") || (leadsIn && hasRole(rest, "noun"));
}
