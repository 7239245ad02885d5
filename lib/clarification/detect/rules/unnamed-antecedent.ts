import type { Rule } from "../finding";
import { hasRole } from "../text/read-passage";
import { AUXILIARIES, QUESTION_WORDS } from "../words/grammar";
import { PERSON_PRONOUNS, THING_PRONOUNS } from "../words/references";
import { ONE_OF_MANY, SAYS_WHICH } from "../words/unnamed";
import { mayDangle } from "./may-dangle";
import { referenceFinding } from "./reference-finding";

/** In "how did the company start, and who owns it?", "it" is the company, and the company could be any. */
export const unnamedAntecedent: Rule = (request) => {
  const { words, text } = request;
  const opener = words[0]?.text ?? "";
  const isQuestion = QUESTION_WORDS.has(opener) || AUXILIARIES.has(opener) || opener === "tell";
  if (!isQuestion || /\b(?:i|my|we|our|an?)\b/.test(text) || hasRole(request, "name", "place", "number")) return [];
  const at = words.findIndex((word, index) => ONE_OF_MANY.has(word.text) && words[index - 1]?.text === "the");
  const [noun, next, ...rest] = at < 0 ? [] : words.slice(at);
  // A noun after it may be its title, or the real subject: "the movie industry".
  const isBare = next && !SAYS_WHICH.has(next.text) && (next.role === "function" || next.entry?.parts.includes("v"));
  const isTakenUp = rest.some((word) => PERSON_PRONOUNS.has(word.text) || THING_PRONOUNS.has(word.text));
  const mayBeTitle =
    next?.role !== "function" &&
    !/\b(?:do|does|did|has|have|will)\b/.test(text.split(" the ")[0] ?? "") &&
    !next?.text.endsWith("ed") &&
    next?.role !== "verb";
  if (!noun || !isBare || mayBeTitle || !isTakenUp || !mayDangle(request) || request.conversation().hasTopic) return [];
  return [referenceFinding(0.6, `the ${noun.text}`, `Which ${noun.text} do you mean?`)];
};
