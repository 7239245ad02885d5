import { AppError } from "@/lib/protocol/app-error";
import type { ConversationRow, StoredMessage } from "@/lib/store/rows";
import type { Store } from "@/lib/store/store";
import type { ChatDeps } from "../chat-deps";

export const questionClosed = () =>
  new AppError("question_closed", "That question is already closed. Reload the conversation to see what was chosen.");

/** A message, and its conversation, which must not be deleted. */
export async function locate(store: Store, messageId: string) {
  const message = await store.messages.get(messageId);
  return { message, conversation: await store.conversations.get(message.conversation_id) };
}

/** The end of the current branch. A running answer is as far as it has got, which can be ahead of the store. */
export async function leafOf(
  { answers }: ChatDeps,
  store: Store,
  { leaf_id }: ConversationRow,
): Promise<StoredMessage | undefined> {
  if (!leaf_id) return undefined;
  return answers.latest(leaf_id) ?? store.messages.get(leaf_id);
}

export function refuseWhileAnswering(leaf: StoredMessage | undefined): void {
  if (leaf?.status !== "streaming") return;
  throw new AppError(
    "conflict",
    "An answer is still being written in this conversation. Wait for it or stop it, then try again.",
  );
}
