import { z } from "zod";
import type { ObjectModel } from "@/lib/models/chat-model";
import type { Question } from "@/lib/protocol/question";
import { shorten } from "@/lib/protocol/shorten";

const INSTRUCTION =
  "You reword a clarifying question so that it fits the person's message. Ask for the same missing thing, in one " +
  "short, friendly sentence in their language. Do not answer the message. Reply as JSON.";

const schema = z.object({ question: z.string() });
const VAGUE = /more specific|more (details?|context|information)|clarify|elaborate/i;

/** One short question that names something, and is not the message said back. */
export function isUsableQuestion(text: string, message: string): boolean {
  const oneQuestion = /^[^\n?？؟]{4,200}[?？؟]$/.test(text);
  return oneQuestion && !VAGUE.test(text) && text.toLowerCase() !== message.trim().toLowerCase();
}

/** Lets the model word a question. The options stay as they are, and so does the template if the model does worse. */
export async function wordQuestion(
  model: ObjectModel,
  { message, question, modelName }: { message: string; question: Question; modelName: string | undefined },
): Promise<Question> {
  const labels = question.options.map((option) => option.label);
  const facts = [`Message: ${shorten(message, 500)}`, `Question: ${question.question}`];
  if (labels.length > 0) facts.push(`Options that will be shown: ${labels.join("; ")}`);

  const worded = await model.generateObject({
    schema,
    model: modelName,
    timeoutMs: 10_000,
    maxTokens: 80,
    messages: [
      { role: "system", content: INSTRUCTION },
      { role: "user", content: facts.join("\n") },
    ],
  });
  const text = worded?.question.trim() ?? "";
  return isUsableQuestion(text, message) ? { ...question, question: text } : question;
}
