import type { Answer, Clarification } from "@/lib/protocol/clarification";
import { wordingFor } from "./locales/wording";

/** What a mode wants to ask. It knows nothing of explanations or caps. */
export type Proposal = Omit<
  Clarification,
  "id" | "labels" | "meta_count" | "unclear_count" | "last" | "round" | "settled"
>;

/** The rounds that a request has had so far. */
export interface Progress {
  rounds: number;
  answers: Answer[];
}

export const NO_PROGRESS: Progress = { rounds: 0, answers: [] };

/** Every card is made here, whoever asks. */
export function openCard(id: string, proposal: Proposal, progress = NO_PROGRESS): Clarification {
  const { locale = "en" } = proposal;
  return {
    ...proposal,
    ...(locale !== "en" && { labels: wordingFor(locale).card }),
    id,
    meta_count: 0,
    unclear_count: 0,
    last: "question",
    round: progress.rounds + 1,
    settled: progress.answers,
  };
}
