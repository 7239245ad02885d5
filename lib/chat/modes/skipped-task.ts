import { described, preselectedOption, questionText } from "@/lib/clarification/question-text";
import type { Answer } from "@/lib/protocol/clarification";
import type { Task } from "@/lib/protocol/message";
import type { Question } from "@/lib/protocol/question";

/** How to go on without a reply: with the best guess if there is one, and otherwise in general terms. */
export function skippedTask(questions: Question[], answers: Answer[]): Task & { mode: "chat" } {
  const guesses = questions.flatMap((question) => preselectedOption(question) ?? []);
  return {
    mode: "chat",
    answers,
    ...(guesses.length > 0 ? { reading: guesses.map(described).join("; ") } : { missing: questionText(questions) }),
  };
}
