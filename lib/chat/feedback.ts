import { AppError } from "@/lib/protocol/app-error";
import type { SentMessage } from "@/lib/protocol/message";
import { toMessage } from "@/lib/store/rows";
import type { Store } from "@/lib/store/store";
import type { ChatDeps } from "./chat-deps";
import { locate, refuseWhileAnswering } from "./turn/locate";

export interface Feedback {
  rating?: "up" | "down" | null;
  needless?: true;
}

export async function giveFeedback(
  { insights }: ChatDeps,
  store: Store,
  id: string,
  { rating, needless }: Feedback,
): Promise<SentMessage> {
  const { message, conversation } = await locate(store, id);
  const { clarification, request_id: requestId = id } = message.metadata;
  if (message.role !== "assistant" || (needless ? !clarification : rating === undefined)) {
    throw new AppError("invalid_request", "Send a rating for an answer, or needless for a question.");
  }
  refuseWhileAnswering(message);

  const feedback = rating === undefined ? {} : { feedback: rating ?? undefined };
  const revised = await store.messages.revise(conversation, id, ({ metadata }) => ({
    metadata: { ...metadata, ...feedback, ...(needless && { needless }) },
  }));
  if (rating !== undefined) insights.record(store.owner, requestId, { type: "rated", rating });
  if (needless && clarification && !message.metadata.needless) {
    insights.record(store.owner, requestId, { type: "needless", kind: clarification.kind, mode: clarification.mode });
  }
  return toMessage(revised);
}
