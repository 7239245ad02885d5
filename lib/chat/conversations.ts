import { wordingFor } from "@/lib/clarification/locales/wording";
import { AppError } from "@/lib/protocol/app-error";
import type { ConversationSummary, MessageRange } from "@/lib/protocol/conversation";
import { cardOf, partOf } from "@/lib/protocol/read-parts";
import { without, withText } from "@/lib/protocol/write-parts";
import { toSummary } from "@/lib/store/rows";
import type { Store } from "@/lib/store/store";
import type { ChatDeps } from "./chat-deps";
import { sendConversation } from "./read-conversation";
import { leafOf, locate, refuseWhileAnswering } from "./turn/locate";
import { storedTurn, type TurnStream } from "./turn/turn-stream";

export async function updateConversation(
  store: Store,
  id: string,
  {
    title,
    pinned,
    workspace_id,
    tools_off,
  }: Partial<Pick<ConversationSummary, "title" | "pinned" | "workspace_id" | "tools_off">>,
): Promise<ConversationSummary> {
  if (workspace_id) await store.workspaces.get(workspace_id);
  const row = await store.conversations.update(id, {
    workspace_id,
    tools_off: tools_off && JSON.stringify(tools_off),
    ...(title !== undefined && { title: title.trim(), title_is_custom: 1 }),
    ...(pinned !== undefined && { pinned: Number(pinned) }),
  });
  return toSummary(row);
}

/** It settles once the text so far is stored. With nothing running it does nothing. */
export async function stopAnswer(deps: ChatDeps, store: Store, id: string): Promise<void> {
  const leaf = await leafOf(deps, store, await store.conversations.get(id));
  if (leaf?.status === "streaming") await deps.answers.stop(store, leaf);
}

export async function deleteConversation(deps: ChatDeps, store: Store, id: string): Promise<void> {
  // Hidden first, so that no new answer can start after the stop.
  const leaf = await leafOf(deps, store, await store.conversations.remove(id));
  if (leaf?.status === "streaming") await deps.answers.stop(store, leaf);
}

/** If a message deleted it, the line that said so is no longer true, and is rewritten. */
export async function restoreConversation(store: Store, id: string): Promise<ConversationSummary> {
  const conversation = await store.conversations.restore(id);
  const leaf = conversation.leaf_id ? await store.messages.get(conversation.leaf_id) : undefined;
  if (leaf && partOf(leaf, "action")?.action.type === "delete_conversation") {
    const [asked] = await store.messages.ancestry(leaf, leaf.depth - 2);
    const text = wordingFor(cardOf(asked)?.locale).say("action.delete.undone");
    await store.messages.revise(conversation, leaf.id, ({ parts }) => withText(without(parts, "text"), text));
  }
  return toSummary(conversation);
}

export async function joinAnswer(deps: ChatDeps, store: Store, id: string): Promise<TurnStream> {
  const leaf = await leafOf(deps, store, await store.conversations.get(id));
  if (leaf?.role !== "assistant")
    throw new AppError("not_found", "This conversation has no answer to join. Send a message first.");
  return storedTurn(deps, store, leaf);
}

export async function selectBranch(
  deps: ChatDeps,
  store: Store,
  messageId: string,
  { stay, ...range }: MessageRange & { stay?: "true" } = {},
) {
  const { message, conversation } = await locate(store, messageId);
  const leaf_id = await store.messages.newestLeafUnder(message, stay && conversation.leaf_id);
  if (!stay || leaf_id !== conversation.leaf_id) {
    refuseWhileAnswering(await leafOf(deps, store, await store.conversations.get(conversation.id)));
    await store.conversations.update(conversation.id, { leaf_id });
  }
  return sendConversation(deps, store, conversation.id, range);
}
