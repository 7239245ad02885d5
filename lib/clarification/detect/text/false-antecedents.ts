import { AROUND_ASPECTS, ASPECTS } from "../words/aspects";
import { AUXILIARIES, QUESTION_WORDS } from "../words/grammar";
import {
  ACTS_ON_ANOTHER,
  ASIDE,
  INFLUENCE_ON,
  INTRODUCES_SPEAKER,
  LOOKS_BACK,
  NOT_TOWN_OR_JOB,
  SET_AGAINST,
  SURROUNDINGS,
} from "../words/references";
import { isAnimate, isHuman } from "./is-animate";
import { hasRole, textOf, type Word } from "./read-passage";

const isFunction = ({ role }: Word) => role === "function";

/** An opening aside names what the question is not about: "apart from Spain, where is it grown?" */
export function isInAside(words: Word[], at: number, index: number): boolean {
  const comma = words.findIndex(({ after }) => after === "comma");
  if (at >= comma || index < comma || !words[index]?.text.startsWith("it")) return false;
  const aside = words.slice(0, comma);
  const isWeather = /\b(?:hot|cold|warm|dark|light|humid)\b/.test(textOf(words));
  const setsScene =
    !isWeather &&
    /^(?:in|for)$/.test(aside[0]?.text ?? "") &&
    aside.every((word) => !hasRole({ words: [word] }, "noun", "name") || isHuman(word));
  return setsScene || ASIDE.test(textOf(aside));
}

/** In "I live in Denver. Can I grow it here?", Denver only says who is asking. So does the nurse of "I'm a nurse". */
export function describesSpeaker(words: Word[], at: number, index: number): boolean {
  const pause = words.findIndex(({ after }, position) => position > 0 && after !== "space");
  const [opener = "", pronoun = ""] = [words[pause]?.text, words[index]?.text];
  const asks = QUESTION_WORDS.has(opener) || AUXILIARIES.has(opener);
  if (at >= pause || index < pause || pronoun !== "it" || !asks) return false;
  const introduction = words.slice(0, pause);
  const isWhoOrWhere = introduction.some((word) => word.role === "place" || isHuman(word));
  return (
    isWhoOrWhere &&
    INTRODUCES_SPEAKER.test(textOf(introduction)) &&
    NOT_TOWN_OR_JOB.test(textOf(words.slice(index - 1)))
  );
}

/** Some nouns need a referent as much as the pronoun does: "what is the purpose, and who runs it?" */
export function leansOnContext(words: Word[], at: number): boolean {
  const word = words[at];
  const isSpecified = /^(?:of|between)$/.test(words[at + 1]?.text ?? "") && word?.text !== "sound";
  if (!word || word.role === "name" || word.role === "place" || isSpecified) return false;
  const start = words.slice(0, at).findLastIndex(isFunction) + 1;
  const end = words.findIndex((other, index) => index > at && isFunction(other));
  const phrase = words.slice(start, end < 0 ? undefined : end);
  const isAspect = phrase.every(({ text }) => ASPECTS.has(text) || AROUND_ASPECTS.has(text));
  const opener = words[start - 1]?.text ?? "";
  if (isAspect && /^(?:the|what|some|any|other|are|about)$/.test(opener))
    return QUESTION_WORDS.has(words[0]?.text ?? "") || words[0]?.text === "tell";
  const lastSentence = words.findLastIndex(({ after }) => after === "sentence");
  return at < lastSentence && opener === "the" && LOOKS_BACK.test(textOf(words.slice(0, lastSentence)));
}

/** In "how does heat affect its growth?", the growth is not the heat's. */
export function belongsToAnother(words: Word[], index: number): boolean {
  const before = words.slice(0, index);
  const isOwned = /^(?:its|their)$/.test(words[index]?.text ?? "");
  const hasAgent = before.some((word) => word.role === "place" || (isAnimate(word) && words[index]?.text !== "its"));
  if (isOwned && !hasAgent && INFLUENCE_ON.test(textOf(before))) return true;
  // A second noun or clause may be the owner: "how does a dog's diet affect its coat?"
  const isSimple = before.every(
    ({ text, typed, after }, at) =>
      at < 2 || (after === "space" && !typed.includes("'") && !/^(?:of|if|when|for|that|who)$/.test(text)),
  );
  if (!isSimple || before.filter(({ text }) => AUXILIARIES.has(text) && text !== "have").length > 1) return false;
  if (SET_AGAINST.test(textOf(words.slice(0, index + 1)))) return !isOwned || !hasAgent;
  if (index === words.length - 1 && /^(?:than|as)$/.test(before.at(-1)?.text ?? "")) return true;
  const isItsOwn = words[index]?.text !== "its" || SURROUNDINGS.has(words[index + 1]?.text ?? "");
  return !isItsOwn && !hasAgent && ACTS_ON_ANOTHER.test(textOf(before));
}
