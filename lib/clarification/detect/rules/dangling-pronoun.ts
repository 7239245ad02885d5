import type { Finding, Rule } from "../finding";
import type { Request } from "../read-request";
import { hasAntecedent, isNamedLater } from "../text/find-antecedent";
import type { Word } from "../text/read-passage";
import { EMPTY_IT, GENERIC_THEY, MATTERS_TO } from "../words/empty-pronouns";
import { ABOUT_OWN_LIFE, PERSON_PRONOUNS, THING_PRONOUNS } from "../words/references";
import { mayDangle } from "./may-dangle";
import { referenceFinding } from "./reference-finding";

/** "Is it important to society?" has no infinitive for "it" to stand in for. */
function isToSomething(words: Word[], index: number): boolean {
  const [quality, link, next] = words.slice(index + 1);
  return MATTERS_TO.has(quality?.text ?? "") && link?.text === "to" && /^[na]+$/.test(next?.entry?.parts ?? "");
}

/** The "one" of "how do I become one?" */
const isSubstitute = (words: Word[], index: number) =>
  words[index]?.text === "one" &&
  index === words.length - 1 &&
  (words[index - 1]?.role === "verb" || /.{3}ing$/.test(words[index - 1]?.text ?? ""));

function standsForNothing({ words, text }: Request, index: number): boolean {
  const word = words[index];
  // "Who wrote It?" is about a title, and "IT" about computers.
  if (word?.after === "space" && /^\p{Lu}/u.test(word.typed) && words.some(({ typed }) => /^\p{Ll}/u.test(typed)))
    return true;
  const pattern = word?.text === "it" ? EMPTY_IT : word?.text === "they" ? GENERIC_THEY : undefined;
  if (!pattern || isToSomething(words, index)) return false;
  pattern.lastIndex = words.slice(0, index).reduce((length, { text }) => length + text.length + 1, 0);
  const isInPlace =
    word?.text === "they" &&
    /\bdo they (?!live|nest|come|grow|compare)/.test(text) &&
    words.some(({ role }, at) => role === "place" && words[at - 1]?.text === "in");
  return isInPlace || pattern.test(text);
}

function pronounAt(request: Request, index: number): Finding | undefined {
  const { words, text } = request;
  const pronoun = words[index]?.text ?? "";
  const isPerson = PERSON_PRONOUNS.has(pronoun);
  if (!isPerson && !THING_PRONOUNS.has(pronoun) && !isSubstitute(words, index)) return undefined;
  if (standsForNothing(request, index) || hasAntecedent(words, index) || isNamedLater(words, index)) return undefined;
  const { hasPerson, hasTopic, isLong } = request.conversation();
  if (isLong || (isPerson ? hasPerson : hasTopic)) return undefined;

  if (!isPerson) {
    const question = !pronoun.startsWith("th")
      ? `What does "${pronoun}" refer to?`
      : `Who or what do you mean by "${pronoun}"?`;
    return referenceFinding(0.75, pronoun, question);
  }
  // Advice about "she ignores my texts" does not depend on her name.
  const score = ABOUT_OWN_LIFE.test(text) && words.length > 8 ? 0.3 : hasTopic ? 0.55 : 0.85;
  return referenceFinding(score, pronoun, `Who do you mean by "${pronoun}"?`, true);
}

export const danglingPronoun: Rule = (request) => {
  if (!mayDangle(request)) return [];
  return request.words.flatMap((_, index) => pronounAt(request, index) ?? []).slice(0, 1);
};
