import { askUserToolFor, MODEL_QUESTION, readAskUser } from "@/lib/clarification/ask-user-tool";
import { assume } from "@/lib/clarification/assume";
import { labelsOf } from "@/lib/clarification/question-text";
import type { Question } from "@/lib/protocol/question";
import type { Tool } from "./tool";

interface Scene {
  /** False once the request has had its cards, or when this person wants no questions. */
  mayAsk: boolean;
  asked: Question[];
  /** What the detector thinks may be missing. */
  offered: Question | undefined;
}

/** The model's own question, as an ordinary card. The reply is the tool's result. */
export const askUser = ({ mayAsk, asked, offered }: Scene): Tool => ({
  spec: askUserToolFor(offered),
  title: "Ask you",
  run(input, { locale }) {
    const questions = mayAsk ? readAskUser(JSON.stringify(input), asked) : [];
    if (questions.length === 0)
      return Promise.resolve({ type: "result", isError: true, text: "That cannot be asked. Answer without it." });
    const fallback = [assume(undefined, questions.slice(0, 1).flatMap(labelsOf), locale)];
    return Promise.resolve({ type: "ask", card: { mode: "chat", kind: MODEL_QUESTION, questions, fallback } });
  },
  resume(answers) {
    const replies = answers.map(({ question, text }) => `The person's reply to "${question.question}": ${text}`);
    const text = replies.join("\n") || "The person skipped the question. Answer with your best guess, and state it.";
    return Promise.resolve({ type: "result", text });
  },
});
