import type { Clarification } from "@/lib/protocol/clarification";
import type { Question } from "@/lib/protocol/question";

/** Every question ends with one of these, which is how it is known again in a transcript. */
const WITH_OPTIONS = 'Reply with a number or your own words, ask "what do you mean?", or say "skip".';
const WITHOUT_OPTIONS = 'Reply in your own words, ask "what do you mean?", or say "skip".';

export const isPlainQuestion = (text: string) =>
  [WITH_OPTIONS, WITHOUT_OPTIONS].some((ending) => text.trimEnd().endsWith(ending));

/** A card as text, for a client that knows nothing of cards. `text` is the question, or an explanation of it. */
export function plainQuestion(text: string, { questions }: Pick<Clarification, "questions">): string {
  const lines = questions
    .flatMap((question) => question.options)
    .map(({ label, description }, index) => `${index + 1}. ${description ? `${label} — ${description}` : label}`);
  return lines.length > 0 ? [text, lines.join("\n"), WITH_OPTIONS].join("\n\n") : `${text}\n\n${WITHOUT_OPTIONS}`;
}

/** The question back from its text, for when the detector would no longer ask it in the same way. */
export function parsePlainQuestion(text: string): Question {
  const blocks = text.trim().replaceAll("\r\n", "\n").split("\n\n");
  const listed = blocks.pop() === WITH_OPTIONS ? (blocks.pop()?.split("\n") ?? []) : [];
  const options = listed.slice(0, 20).map((line, index) => {
    const [label = "", ...rest] = line.replace(/^\d{1,2}\. /, "").split(" — ");
    return { value: String(index + 1), label, description: rest.join(" — ") || undefined };
  });
  return {
    id: "recovered",
    question: blocks.join("\n\n"),
    type: options.length > 0 ? "chips" : "open",
    options,
    preselected: null,
    required: false,
  };
}
