import type { Finding, Rule } from "../finding";
import type { Request } from "../read-request";
import { isAnimate } from "../text/is-animate";
import { hasRole, type Word } from "../text/read-passage";
import { AUXILIARIES, LINKS, PREPOSITIONS, QUESTION_WORDS } from "../words/grammar";
import {
  EMPTY_IT,
  GENERIC_THEY,
  PERSON_PRONOUNS,
  POINTERS,
  POSSESSIVES,
  PRESENT_NOUNS,
  THING_PRONOUNS,
} from "../words/references";
import { bringsMaterial } from "./missing-material";
import { referenceFinding } from "./reference-finding";

const isNamed = ({ role }: Word) => role === "name" || role === "place";
const isThing = (word: Word) =>
  isNamed(word) ||
  word.role === "noun" ||
  word.role === "number" ||
  /^(?:some|any)(?:thing|one|body)$|.{3}ing$/.test(word.text);

function matchesAt(pattern: RegExp, { words, text }: Request, index: number): boolean {
  pattern.lastIndex = words.slice(0, index).reduce((length, word) => length + word.text.length + 1, 0);
  return pattern.test(text);
}

/** The words that a pronoun could refer back to. "What year did he die?" does not make him a year. */
function wordsBefore(words: Word[], index: number): Word[] {
  const before = words.slice(0, index);
  const opening = before.findIndex(({ text }) => AUXILIARIES.has(text));
  const isInverted = before.slice(0, 2).some(({ text }) => QUESTION_WORDS.has(text)) && opening === index - 1;
  return isInverted ? [] : before;
}

function hasAntecedent(words: Word[], index: number): boolean {
  const pronoun = words[index]?.text ?? "";
  const before = wordsBefore(words, index);
  const fits = PERSON_PRONOUNS.has(pronoun) ? (word: Word) => isAnimate(word) || isNamed(word) : isThing;
  // An ordinary word that can be a noun may have been mistaken for a verb: "why do leaves change their colour".
  const first = before.findIndex(
    (word, at) =>
      fits(word) ||
      (fits === isThing && at > 1 && at < index - 1 && word.role !== "function" && word.entry?.parts.includes("n")),
  );
  if (first < 0)
    return (
      before.some(({ text }) => text === "who") &&
      POSSESSIVES.has(pronoun) &&
      !isThing(words[index + 1] ?? (words[index] as Word))
    );
  if (!["it", "them", "him"].includes(pronoun) || ["in", "on"].includes(words[index - 1]?.text ?? "")) return true;
  // An object cannot be the subject of its own clause: in "what places are known for them", "them" is not the places.
  return words
    .slice(first + 1, index + 1)
    .some(({ text, after }) => after !== "space" || LINKS.has(text) || text === "to" || text === "i" || text === "you");
}

/** "In his essays, what does Orwell say?" names him afterwards. */
function isNamedLater(words: Word[], index: number): boolean {
  const opener = words[0]?.text ?? "";
  const comma = words.findIndex(({ after }, at) => at > index && after !== "space");
  if (comma < 0) return false;
  const rest = { words: words.slice(comma) };
  return (
    hasRole(rest, "name", "place", "number") ||
    ((PREPOSITIONS.has(opener) || /^(?:if|when|while)$/.test(opener)) && hasRole(rest, "noun"))
  );
}

function pronounAt(request: Request, index: number): Finding | undefined {
  const { words } = request;
  const pronoun = words[index]?.text ?? "";
  const isPerson = PERSON_PRONOUNS.has(pronoun);
  if (!isPerson && !THING_PRONOUNS.has(pronoun)) return undefined;
  if (words[index]?.typed === "IT" || (index > 0 && words[index]?.typed === "It" && words[index]?.after === "space"))
    return undefined;
  if (pronoun === "it" && matchesAt(EMPTY_IT, request, index)) return undefined;
  const isGeneric =
    matchesAt(GENERIC_THEY, request, index) ||
    words.some((word, at) => word.role === "place" && words[at - 1]?.text === "in");
  if (pronoun === "they" && isGeneric) return undefined;
  if (hasAntecedent(words, index) || isNamedLater(words, index)) return undefined;
  const { hasPerson, hasTopic, isLong } = request.conversation();
  if (isLong || (isPerson ? hasPerson : hasTopic)) return undefined;

  if (isPerson) return referenceFinding(hasTopic ? 0.55 : 0.85, pronoun, `Who do you mean by "${pronoun}"?`, true);
  const question = pronoun.startsWith("it")
    ? `What does "${pronoun}" refer to?`
    : `Who or what do you mean by "${pronoun}"?`;
  return referenceFinding(0.75, pronoun, question);
}

function pointerAt(request: Request, index: number): Finding | undefined {
  const { words } = request;
  const [previous, word, next] = [words[index - 1], words[index], words[index + 1]];
  if (!word || !POINTERS.has(word.text) || PRESENT_NOUNS.has(next?.text ?? "") || next?.text === "who")
    return undefined;
  // "That" also joins clauses, so it counts only where it cannot be doing so.
  const followsGrammar = !previous || AUXILIARIES.has(previous.text) || PREPOSITIONS.has(previous.text);
  const isObject = previous?.role === "verb" && words.length - index <= 2;
  if (word.text === "that" && !followsGrammar && !isObject) return undefined;
  if (
    wordsBefore(words, index).some(isThing) &&
    words.slice(1, index + 1).some(({ text, after }) => after !== "space" || LINKS.has(text))
  )
    return undefined;
  const rest = words.slice(index + 1);
  // "That movie where a shark attacks a town" says which.
  const isDescribed =
    rest.length > 4 &&
    rest.some(({ text, after }) => after !== "space" || /^(?:where|with|who|that|which|when|about|from)$/.test(text));
  if (isDescribed || isNamedLater(words, index) || request.conversation().hasTopic) return undefined;

  const isNoun =
    next?.role === "noun" && !(previous && /^(?:do|does|did|will|can|would)$/.test(previous.text) && rest.length === 1);
  if (!isNoun) return referenceFinding(0.7, word.text, `What do you mean by "${word.text}"?`);
  return referenceFinding(0.75, `${word.text} ${next.text}`, `Which ${next.text} do you mean?`);
}

export const danglingPronoun: Rule = (request) => {
  if (bringsMaterial(request)) return [];
  for (const index of request.words.keys()) {
    const found = pronounAt(request, index) ?? pointerAt(request, index);
    if (found) return [found];
  }
  return [];
};
