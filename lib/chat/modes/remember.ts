import { NATIONWIDE } from "@/lib/protocol/civic";
import type { Answer } from "@/lib/protocol/clarification";
import type { PartOf } from "@/lib/protocol/part";

/** A longer reply is a sentence about the fact, and not the fact. */
const MAX_FACT_CHARS = 60;

/** The lasting fact among a request's answers, for the "Remember this" button. */
export function factToRemember(answers: Answer[]): PartOf<"remember"> | undefined {
  for (const { question, values, text, span } of answers.toReversed()) {
    const value = (span ?? text).trim().replace(/[.!]$/, "");
    const usable = values.length <= 1 && value.length <= MAX_FACT_CHARS && value.toLowerCase() !== NATIONWIDE;
    if (question.fact && usable) return { type: "remember", key: question.fact, value };
  }
  return undefined;
}
