import type { Rule } from "../finding";
import { bringsMaterial } from "../text/holds-material";
import type { Word } from "../text/read-passage";
import { AROUND_ASPECTS, ASPECTS } from "../words/aspects";
import { referenceFinding } from "./reference-finding";

/** Just under the domain rules, which ask the same thing in better words. */
const SCORE = 0.52;
const PARTICULAR = /\b(?:the|some|any|other|me an?)\b/;
/** These say whose aspect it is, or are left to the rules for pronouns. */
const OWNER = /\b(?:i|my|you|your|we|our|its?|they|their|them|his|her|this|that|these|those|\w+thing|\w+one)\b/;

const namesNothing = ({ role, text }: Word) => role === "function" || ASPECTS.has(text) || AROUND_ASPECTS.has(text);

/** The kind of article that the request used, in the form that fits `noun`. */
function articleFor(noun: string, text: string): string {
  if (/\bthe\b/.test(text)) return "the ";
  if (!/\ban? /.test(text)) return "";
  return /^[aeiou]/.test(noun) ? "an " : "a ";
}

/** "What are the main types?" asks about a side of something, and never says of what. */
export const bareAspect: Rule = (request) => {
  const { words, text } = request;
  const noun = words.findLast((word) => ASPECTS.has(word.text))?.text;
  if (!noun || !words.every(namesNothing) || !PARTICULAR.test(text) || text.endsWith(`of ${noun}`) || OWNER.test(text))
    return [];
  if (bringsMaterial(request) || request.conversation().hasTopic) return [];
  const shown = text.includes(`side ${noun}`) ? `side ${noun}` : noun;
  const phrase = articleFor(shown, text) + shown;
  const question = `${phrase.charAt(0).toUpperCase()}${phrase.slice(1)} ${ASPECTS.get(noun)} what?`;
  return [referenceFinding(SCORE, phrase, question)];
};
