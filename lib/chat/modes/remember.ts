import { NATIONWIDE } from "@/lib/protocol/civic";
import type { Answer } from "@/lib/protocol/clarification";
import type { Metadata } from "@/lib/protocol/message";

/** A longer reply is a sentence about the fact, and not the fact. */
const MAX_FACT_CHARS = 60;

const LEAD_IN =
  /^(?:(?:i|we)(?:['’]m|['’]re| am| are)? (?:live |living |based |work |working )?(?:in|use|using) |(?:it['’]s |it is )?in )/i;

/** The lasting fact among a request's answers, for the "Remember this" button. */
export function factToRemember(answers: Answer[]): Metadata["remember"] {
  for (const { question, values, text } of answers.toReversed()) {
    const usable = values.length <= 1 && text.length <= MAX_FACT_CHARS && text.toLowerCase() !== NATIONWIDE;
    if (question.fact && usable)
      return { key: question.fact, value: text.trim().replace(LEAD_IN, "").replace(/[.!]$/, "") };
  }
  return undefined;
}
