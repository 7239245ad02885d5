import type { Answer, Outcome } from "@/lib/protocol/clarification";
import type { Message } from "@/lib/protocol/message";
import { cardOf, partOf } from "@/lib/protocol/read-parts";

export interface CardState {
  status: "open" | Outcome;
  answers: Answer[];
}

const OPEN: CardState = { status: "open", answers: [] };
const UNANSWERED: CardState = { status: "unanswered", answers: [] };

/** The cards of a branch, by message id. A question that was asked again has one card, under its newest message. */
export function findCards(branch: Message[]): Map<string, CardState> {
  const cards = new Map<string, CardState>();
  const seen = new Set<string>();
  for (const [index, message] of [...branch.entries()].reverse()) {
    const id = cardOf(message)?.id;
    if (id === undefined || seen.has(id)) continue;
    seen.add(id);
    const next = branch[index + 1];
    const reply = partOf(next, "reply");
    if (reply?.outcome) cards.set(message.id, { status: reply.outcome, answers: reply.answers });
    else cards.set(message.id, next ? UNANSWERED : OPEN);
  }
  return cards;
}
