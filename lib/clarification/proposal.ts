import type { Answer, Clarification } from "@/lib/protocol/clarification";
import { wordingFor } from "./locales/wording";

/** One request gets at most this many cards. */
export const MAX_ROUNDS = 2;

/** What a mode wants to ask. It knows nothing of explanations, caps or cards. */
export type Proposal = Pick<
  Clarification,
  | "mode"
  | "kind"
  | "original_query"
  | "questions"
  | "fallback"
  | "heading"
  | "intro"
  | "next_action"
  | "user_location"
  | "locale"
>;

/** The rounds that a request has had so far. */
export interface Progress {
  rounds: number;
  answers: Answer[];
}

export const NO_PROGRESS: Progress = { rounds: 0, answers: [] };

export function openClarification(id: string, proposal: Proposal, progress: Progress): Clarification {
  return {
    ...proposal,
    id,
    ...(proposal.locale && proposal.locale !== "en" && { labels: wordingFor(proposal.locale).card }),
    meta_count: 0,
    unclear_count: 0,
    last: "question",
    round: progress.rounds + 1,
    settled: progress.answers,
  };
}
