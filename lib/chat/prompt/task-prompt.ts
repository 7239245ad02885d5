import { described } from "@/lib/clarification/question-text";
import type { Answer } from "@/lib/protocol/clarification";
import type { Task } from "@/lib/protocol/message";

function answerLine({ question, values, text }: Answer): string {
  const chosen = question.options.filter((option) => values.includes(option.value));
  const readings = chosen.map(described);
  const reply = readings.length > 0 ? readings.join("; ") : text;
  const several = readings.length > 1 ? "\nAnswer briefly for each of these." : "";
  const asked = question.question ? `You asked: ${question.question}\nMy reply:` : "To clarify:";
  return `${asked}${reply.includes("\n") ? "\n" : " "}${reply}${several}`;
}

/** The request with the replies worked in, so that the model sees both in one message. */
export function taskPrompt(task: Task, message: string, typedReply?: string): string {
  if (task.mode === "civic") return task.complaint;
  const parts = [task.query ?? message, ...task.answers.map(answerLine)];
  if (typedReply) parts.push(`In my own words: ${typedReply}`);
  if (task.reading) parts.push(`Assume this for my message: ${task.reading}`);
  if (task.missing)
    parts.push(`I have left this open: ${task.missing}\nGive a general answer, and say briefly what is missing.`);
  return parts.join("\n\n");
}
