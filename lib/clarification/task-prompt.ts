import type { Answer } from "@/lib/protocol/clarification";
import type { ChatTask } from "@/lib/protocol/task";
import { isAnyPhrase } from "./locales/phrases";
import { wordingFor, type Wording } from "./locales/wording";
import { described } from "./question-text";

// A small model answers the last question that it reads, so ours goes in brackets and an instruction comes last.

/** One or two words that name something, such as "Mercury". */
const isBareTopic = (text: string) => text.length <= 40 && /^[^\s?]+( [^\s?]+)?\??$/.test(text.trim());

function answerText(wording: Wording, { question, values, text }: Answer): string {
  const options = question.options.filter(({ value }) => values.includes(value));
  const answer = described(wording, options).join("; ") || text;
  return answer.includes("\n") ? `\n${answer}` : answer;
}

function answerLine(wording: Wording, given: Answer): string {
  const { id, question } = given.question;
  const key = id === "sense" ? "prompt.sense" : question ? "prompt.answer" : "prompt.detail";
  return wording.say(key, { question, answer: answerText(wording, given) });
}

function instruction({ say }: Wording, { answers, reading, missing }: ChatTask, query: string, ownWords?: string) {
  if (missing) return say("prompt.missing", { question: missing });
  if (answers.some(({ values }) => values.length > 1)) return say("prompt.each");
  if (answers.length === 0 && !reading) return undefined;
  if (ownWords) return say("prompt.trust_words");
  const namesTopic = isBareTopic(query) && answers.every(({ question }) => question.id === "sense");
  return say(namesTopic ? "prompt.topic" : "prompt.go_on");
}

/**
 * The request with its replies worked in, as one message. `typed` is every reply as it was typed, with "" for a click.
 * Each is in the prompt word for word, whatever it was read as, so that the model can recover from a misreading.
 */
export function taskPrompt(task: ChatTask, message: string, typed: string[] = []): string {
  const wording = wordingFor(task.locale);
  const query = task.query ?? message;
  const answers = task.answers.map((answer) => answerText(wording, answer));
  const unsaid = typed.map((words) => (answers.some((answer) => answer.includes(words.trim())) ? "" : words.trim()));
  // "The second one" means nothing without the card, so it must not outweigh the option that it chose.
  const last = unsaid.at(-1) ?? "";
  const ownWords = /^\d{0,2}\.?$/.test(last) || isAnyPhrase(last) ? undefined : last;
  const others = new Set(unsaid.filter((words) => words && words !== ownWords));

  return [
    query,
    ...[...others].map((words) => wording.say("prompt.also", { words })),
    ...task.answers.map((answer) => answerLine(wording, answer)),
    ownWords && wording.say("prompt.own_words", { words: ownWords }),
    task.reading && wording.say("prompt.assume", { reading: task.reading }),
    instruction(wording, task, query, ownWords),
  ]
    .filter(Boolean)
    .join("\n\n");
}
