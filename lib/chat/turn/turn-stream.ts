import type { TurnStart } from "@/lib/protocol/chat";
import { flatten } from "@/lib/protocol/flat/flatten";
import type { Message } from "@/lib/protocol/message";
import { toSent } from "@/lib/protocol/to-sent";
import { without } from "@/lib/protocol/write-parts";
import { toSummary, type ConversationRow, type StoredMessage } from "@/lib/store/rows";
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
  async function withSiblings(message: StoredMessage): Promise<Message> {
    // A message that has every earlier one as an ancestor cannot have a sibling yet.
    const linear = conversation.message_count === reply.depth + 1;
    const ids = linear ? [] : await store.messages.siblingIds(message);
    return { ...message, ...(ids.length > 1 && { sibling_ids: ids }) };
  }

  return {
    async *events({ signal, lastEventId }) {
      const metadata = { ...flatten(reply).metadata, reasoning: undefined };
      // What is written piece by piece follows as events, from its beginning.
      const parts = without(reply.parts, "text", "reasoning", "tool_call", "civic_result");
      const start: TurnStart = {
        conversation_id: conversation.id,
        message_id: reply.id,
        message: { ...toSent(await withSiblings({ ...reply, parts })), metadata },
        user_message: asked ? toSent(await withSiblings(asked)) : null,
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
