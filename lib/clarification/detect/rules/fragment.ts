import { withoutKnowing } from "../assumptions";
import type { Finding, Rule } from "../finding";
import { makeQuestion } from "../make-question";
import type { Request } from "../read-request";
import type { Word } from "../text/read-passage";
import { ABOUT_A_WORD } from "../words/references";
import {
  CUT_AFTER_OF,
  CUT_AFTER_SUBJECT,
  FOLLOW_UPS,
  KEYBOARD_RUN,
  NEVER_LAST,
  UNFINISHED,
  VAGUE_WORDS,
} from "../words/fragments";

const LONGEST_FRAGMENT = 9;

function fragmentFinding(score: number, reason: string, question: string): Finding {
  return {
    kind: "fragment",
    score,
    reason,
    fallback: withoutKnowing("the subject"),
    question: makeQuestion({
      id: "subject",
      question,
      why: "Your message doesn't name a subject yet, so anything I said would be a guess.",
      plain: "In a few words, what is your question about?",
    }),
  };
}

const isMash = ({ text, entry, typed }: Word) =>
  !entry &&
  typed === text &&
  (KEYBOARD_RUN.test(text) || (/^[a-z]{6,}$/.test(text) && /[^aeiouy]{6}|^(.)\1+$/.test(text)));

function cutOff({ text, words, typed }: Request): Finding | undefined {
  const question = UNFINISHED.find(([pattern]) => pattern.test(text))?.[1].replace("{first}", words[0]?.text ?? "");
  if (question) return fragmentFinding(0.85, "The request stops before its subject.", question);
  const isQuoted =
    /["“'`:]/.test(typed.replace(/\w'\w/g, "")) || /\b(?:spell|define|word|say|use|vitamin)\b/.test(text);
  // "The capital of Peru is the" is a quiz prompt to complete.
  const isPrompt = words.length > 5 && /^(?:the|a|an) .* (?:is|are|was|were) /.test(text);
  const isCut =
    CUT_AFTER_SUBJECT.test(text) ||
    (words.length > 2 && !isPrompt && (CUT_AFTER_OF.test(text) || NEVER_LAST.has(words.at(-1)?.text ?? "")));
  if (!isCut || isQuoted) return undefined;
  const ending = typed
    .replace(/[.?…]+$/, "")
    .split(/\s+/)
    .slice(-3);
  return fragmentFinding(
    0.7,
    "The message stops in mid-sentence.",
    `Your message stops at "${ending.join(" ")}". What comes next?`,
  );
}

function withNoSubject({ text, words, typed }: Request): Finding | undefined {
  if (!words.length)
    return /^[\p{P}\s]+$/u.test(typed) && !/^[:;]/.test(typed)
      ? fragmentFinding(0.6, "The message has no words.", "What would you like to ask?")
      : undefined;
  if (FOLLOW_UPS.test(text))
    return fragmentFinding(
      0.65,
      "It follows up on something, but nothing came before.",
      "What topic do you have in mind?",
    );
  const isEmpty = ({ role, text }: Word) =>
    (role === "function" && text !== "you") || VAGUE_WORDS.has(text) || /^[a-z]$/.test(text);
  const isCode = /[^\p{L}\p{P}\s]/u.test(typed);
  if (words.length > 4 || isCode || ABOUT_A_WORD.test(text) || !words.every(isEmpty)) return undefined;
  return fragmentFinding(0.6, "The message names no subject.", "What would you like to ask about?");
}

export const fragment: Rule = (request) => {
  const { words, hasAttachment, typed } = request;
  if (words.length > LONGEST_FRAGMENT) return [];
  if (words.length && words.every(isMash))
    return [
      fragmentFinding(
        0.65,
        "The message looks like stray keys.",
        "I couldn't make that out. What would you like to ask?",
      ),
    ];
  // Symbols and emoji are not words, but they can be the subject: "what is √", "what is 🙃".
  if (hasAttachment || /[\p{S}@&*/\\]/u.test(typed)) return [];
  const cut = cutOff(request);
  const found = cut ?? withNoSubject(request);
  if (!found) return [];
  const { hasTopic, awaitsReply } = request.conversation();
  // "Compare" is whole after an answer, while "tell me about" never is.
  const isWholeNow = !cut || words.length === 1 || (awaitsReply && words.length < 3);
  return hasTopic && isWholeNow ? [] : [found];
};
