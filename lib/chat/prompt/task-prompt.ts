import { described } from "@/lib/clarification/question-text";
import type { Answer } from "@/lib/protocol/clarification";
import type { Task } from "@/lib/protocol/message";

// A small model answers the last question that it reads, so ours goes in brackets and an instruction comes last.

/** One or two words that name something and ask nothing, such as "Mercury". */
const isBareTopic = (query: string) => query.length <= 40 && /^[^\s?]+( [^\s?]+)?\??$/.test(query.trim());

function answerLine({ question, values, text }: Answer): string {
  const reply =
    question.options
      .filter(({ value }) => values.includes(value))
      .map(described)
      .join("; ") || text;
  const lead =
    question.id === "sense" ? "I mean:" : question.question ? `To clarify (${question.question}):` : "To clarify:";
  return `${lead}${reply.includes("\n") ? "\n" : " "}${reply}`;
}

function instruction({ answers, reading, missing }: Task & { mode: "chat" }, query: string): string | undefined {
  if (missing) return `One thing is left open (${missing}). Give a general answer, and say briefly what is missing.`;
  if (answers.some(({ values }) => values.length > 1)) return "Answer briefly for each of these.";
  if (answers.length === 0 && !reading) return undefined;
  const namesTopic = isBareTopic(query) && answers.every(({ question }) => question.id === "sense");
  return namesTopic ? "Tell me about that." : "With that in mind, give your answer.";
}

/** The request with the replies worked in, so that the model sees both in one message. */
export function taskPrompt(task: Task, message: string, typedReply?: string): string {
  if (task.mode === "civic") return task.complaint;
  const query = task.query ?? message;
  return [
    query,
    ...task.answers.map(answerLine),
    typedReply && `In my own words: ${typedReply}`,
    task.reading && `Assume that I mean: ${task.reading}`,
    instruction(task, query),
  ]
    .filter(Boolean)
    .join("\n\n");
}
