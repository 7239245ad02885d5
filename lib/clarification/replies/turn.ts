import type { Question } from "@/lib/protocol/question";
import { classify } from "./classifier/classify";
import type { ReplyClass } from "./classifier/features";
import { findLabels } from "./options/find-labels";
import { findMentions } from "./options/find-mentions";
import type { Mention } from "./options/mention";
import type { Reply } from "./reply";
import { stem } from "./text/stem";
import { BREAK, tokenize, withoutBreaks, wordsOf } from "./text/tokenize";
import { dropLeading, dropTrailing } from "./text/trim-words";
import * as grammar from "./words/grammar";
import { DESTRUCTIVE_WORDS } from "./words/yes-and-no";

/** No more of a reply, a question or a label is analysed, so the work is bounded whatever is sent. */
export const READ_CHARS = 400;
const MOST_TOKENS = 100;
const MOST_LABEL_WORDS = 24;

/** A reply and its question, with all that more than one stage needs to know of them. */
export interface Turn {
  question: Question;
  text: string;
  wayOutOffered: boolean;
  /** Only the start of the reply was analysed, so it cannot be trusted to agree or to choose. */
  isLong: boolean;
  /** The question takes any words as its answer. */
  takesText: boolean;
  /** A yes would delete something. */
  isDestructive: boolean;
  /** The question is about the person, so any remark may be an indirect answer. */
  isPersonal: boolean;
  /** Nothing is proposed to them, either: "Are you tired?" */
  asksOfState: boolean;
  questionWords: string[];
  tokens: string[];
  words: string[];
  /** The words without "well", "please" and the like at either end. */
  core: string[];
  /** The words from where a question or a request would start. */
  request: string[];
  form: "question" | "command" | "other";
  labels: string[][];
  mentions: Mention[];
  /** A label follows "my", as it does in an answer put as a question: "how much is in my savings?" */
  claimsOption: boolean;
  /** The words that carry meaning and come from neither the question nor the labels. */
  foreign: string[];
  /** The word is what the question asks about, as "Mercury" is, so it tells no option from another. */
  isTopic: (word: string) => boolean;
  isInQuestion: (word: string) => boolean;
  /** Whether the word is in any text that explains the question or an option. */
  isInDescriptions: (word: string) => boolean;
  chance: (name: ReplyClass) => number;
}

/** One way to read a reply. It passes by returning nothing. */
export type Stage = (turn: Turn) => Reply | undefined;

export const carriesMeaning = (word: string): boolean =>
  word !== BREAK && !grammar.FUNCTION_WORDS.has(word) && !grammar.CHOOSING_WORDS.has(word);

export function createTurn(question: Question, reply: string, wayOutOffered = false): Turn {
  const text = reply.trim();
  const allTokens = tokenize(text.slice(0, READ_CHARS));
  const tokens = allTokens.slice(0, MOST_TOKENS);
  const words = withoutBreaks(tokens);
  const request = dropLeading(words, grammar.LEAD_INS);
  const labels = question.options.map(({ label }) => wordsOf(label.slice(0, READ_CHARS)).slice(0, MOST_LABEL_WORDS));
  const questionWords = wordsOf(question.question.slice(0, READ_CHARS));
  const listsOptions =
    new Set(findLabels(questionWords.slice(0, MOST_TOKENS), labels).map(({ option }) => option)).size > 1;
  const isTopic = (word: string) => !listsOptions && carriesMeaning(word) && questionWords.includes(word);
  const mentions = findMentions(tokens, labels).filter(
    ({ by, start }) => by !== "fragment" || !isTopic(tokens[start] ?? ""),
  );
  // "To be clear" clears nothing.
  const isDestructive = questionWords.some(
    (word, at) => DESTRUCTIVE_WORDS.has(word) && !(word === "clear" && questionWords[at - 1] === "be"),
  );
  const isOurs = isDestructive || question.yes_means !== undefined || grammar.OFFERS_AND_CHECKS.occurIn(questionWords);
  // Figures, or more than one sentence, are details put up for checking.
  const hasDetails = /\d|[.:?!] \p{Lu}/u.test(question.question.slice(0, READ_CHARS));
  const isPersonal = question.type === "yes_no" && !isOurs && !hasDetails;
  const known = new Set([...questionWords, ...labels.flat()].map(stem));
  const isInQuestion = (word: string) => known.has(stem(word));
  const isMention = (at: number) => mentions.some(({ start, end }) => at >= start && at < end);
  const descriptions = [
    question.why,
    question.plain,
    question.yes_means,
    ...question.options.map((option) => option.description),
  ];
  let described: Set<string> | undefined;
  const describe = () => new Set(descriptions.flatMap((words = "") => wordsOf(words.slice(0, READ_CHARS))).map(stem));
  let chances: Turn["chance"] | undefined;

  return {
    question,
    text,
    wayOutOffered,
    isLong: text.length > READ_CHARS || allTokens.length > MOST_TOKENS,
    takesText: question.type === "open" || question.type === "location_picker",
    isDestructive,
    isPersonal,
    asksOfState:
      isPersonal && grammar.STATE_QUESTIONS.occurIn(questionWords) && !grammar.PROPOSING.occurIn(questionWords),
    questionWords,
    tokens,
    words,
    core: dropTrailing(dropLeading(words, grammar.OPENING_FILLERS), grammar.CLOSING_FILLERS),
    request,
    form: formOf(request, text),
    labels,
    mentions,
    claimsOption: mentions.some(({ by, start }) => by === "label" && tokens[start - 1] === "my"),
    foreign: tokens.filter((token, at) => carriesMeaning(token) && !isMention(at) && !isInQuestion(token)),
    isTopic,
    isInQuestion,
    isInDescriptions: (word) => (described ??= describe()).has(stem(word)),
    chance: (name) => (chances ??= classify(words))(name),
  };
}

function formOf(request: string[], text: string): Turn["form"] {
  if (grammar.QUESTION_OPENERS.lead(request) > 0) return "question";
  if (grammar.COMMAND_OPENERS.lead(request) > 0) return "command";
  return request.length > 3 && text.endsWith("?") ? "question" : "other";
}
