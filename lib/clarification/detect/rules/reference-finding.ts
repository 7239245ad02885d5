import { withoutKnowing } from "../assumptions";
import type { Finding } from "../finding";
import { makeQuestion } from "../make-question";

/** `phrase` is the words that point at nothing. */
export function referenceFinding(score: number, phrase: string, question: string, isPerson = false): Finding {
  return {
    kind: "dangling_reference",
    score,
    reason: `"${phrase}" refers to nothing in the message or the conversation.`,
    fallback: withoutKnowing(`${isPerson ? "who" : "what"} "${phrase}" refers to`),
    question: makeQuestion({
      id: "referent",
      question,
      why: `Nothing in this chat tells me ${isPerson ? "who" : "what"} "${phrase}" refers to, and I could answer about the wrong ${isPerson ? "person" : "thing"}.`,
      plain: isPerson ? "What is the person's name?" : "What is the name of the thing you're asking about?",
    }),
  };
}
