import type { TurnStart } from "@/lib/protocol/chat";
import type { SentMessage } from "@/lib/protocol/message";
import { toMessage, toSummary, type ConversationRow, type StoredMessage } from "@/lib/store/rows";
import type { Store } from "@/lib/store/store";
import { turnEvents, type IdentifiedEvent } from "../answers/turn-events";
import type { ChatDeps } from "../chat-deps";

/** A stored turn. Its answer goes on whether or not anyone reads the events. */
export interface TurnStream {
  events(options: { signal: AbortSignal; lastEventId?: string | null }): AsyncIterable<IdentifiedEvent>;
}

export function describeTurn(
  { answers }: ChatDeps,
  store: Store,
  conversation: ConversationRow,
  asked: StoredMessage | undefined,
  reply: StoredMessage,
): TurnStream {
  async function withSiblings(message: StoredMessage): Promise<SentMessage> {
    // A message that has every earlier one as an ancestor cannot have a sibling yet.
    const linear = conversation.message_count === reply.depth + 1;
    const ids = linear ? [] : await store.messages.siblingIds(message);
    return { ...toMessage(message), ...(ids.length > 1 && { sibling_ids: ids }) };
  }

  return {
    async *events({ signal, lastEventId }) {
      const { metadata, ...message } = await withSiblings(reply);
      const start: TurnStart = {
        conversation_id: conversation.id,
        message_id: reply.id,
        message: { ...message, content: "", parts: [], metadata: { ...metadata, reasoning: undefined } },
        user_message: asked ? await withSiblings(asked) : null,
        conversation: toSummary(conversation),
      };
      yield* turnEvents(start, answers.follow(store, reply, signal), lastEventId);
    },
  };
}

/** The turn that ended, or is ending, in `reply`. */
export async function storedTurn(deps: ChatDeps, store: Store, reply: StoredMessage): Promise<TurnStream> {
  const conversation = await store.conversations.getEvenIfDeleted(reply.conversation_id);
  const asked = reply.parent_id ? await store.messages.get(reply.parent_id) : undefined;
  return describeTurn(deps, store, conversation, asked, reply);
}
