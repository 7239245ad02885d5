import { answerQuery, type Query } from "@/lib/clarification/explain/answer-query";
import { quickModelFor } from "../quick-model";
import type { TurnContext } from "../turn-context";
import type { Draft } from "./draft";
import { outlastOutage } from "./outlast-outage";

/** Answers a person's own question about a card. The card is in the message from the start, so Stop keeps it open. */
export async function writeExplanation(turn: TurnContext, query: Query, draft: Draft): Promise<void> {
  const { preferences } = await outlastOutage(turn.profile, draft.signal);
  const request = { signal: draft.signal, model: quickModelFor(turn.deps, preferences), owner: turn.store.owner };
  for await (const text of answerQuery(query, turn.deps.model, request)) draft.append(text);
}
