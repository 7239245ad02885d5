import { AppError } from "@/lib/protocol/app-error";
import type { SentMessage } from "@/lib/protocol/message";
import { cardOf, partOf } from "@/lib/protocol/read-parts";
import { toSent } from "@/lib/protocol/to-sent";
import { withOnly } from "@/lib/protocol/write-parts";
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
  const [clarification, requestId] = [cardOf(message), message.request_id ?? id];
  if (message.role !== "assistant" || (needless ? !clarification : rating === undefined)) {
    throw new AppError("invalid_request", "Send a rating for an answer, or needless for a question.");
  }
  refuseWhileAnswering(message);

  const change = { ...(rating !== undefined && { rating: rating ?? undefined }), ...(needless && { needless }) };
  const revised = await store.messages.revise(conversation, id, (latest) =>
    withOnly(latest.parts, { type: "feedback", ...partOf(latest, "feedback"), ...change }),
  );
  if (rating !== undefined) insights.record(store.owner, requestId, { type: "rated", rating });
  if (needless && clarification && !partOf(message, "feedback")?.needless) {
    insights.record(store.owner, requestId, { type: "needless", kind: clarification.kind, mode: clarification.mode });
  }
  return toSent(revised);
}
