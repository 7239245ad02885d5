import type { Conversation, MessageRange } from "@/lib/protocol/conversation";
import { LIMITS } from "@/lib/protocol/limits";
import type { Message } from "@/lib/protocol/message";
import { cardOf } from "@/lib/protocol/read-parts";
import { toSent } from "@/lib/protocol/to-sent";
import { toSummary, type ConversationRow } from "@/lib/store/rows";
import type { Store } from "@/lib/store/store";
import { notFound } from "@/lib/store/store-errors";
import { toByteStream } from "@/lib/transfer/to-byte-stream";
import type { ChatDeps } from "./chat-deps";
import { leafOf } from "./turn/locate";

/** A running answer can be ahead of the store. */
const withRunning = ({ answers }: ChatDeps, messages: Message[]): Message[] =>
  messages.map((message) => {
    const running = message.status === "streaming" ? answers.latest(message.id) : undefined;
    return running ? { ...message, ...running } : message;
  });

/** The end of the current branch, or the messages just above `before`. */
export async function readConversation(
  deps: ChatDeps,
  store: Store,
  id: string,
  { limit = LIMITS.messagesPerPage, before }: MessageRange = {},
): Promise<Conversation> {
  const conversation = await store.conversations.get(id);
  const next = before === undefined ? undefined : await store.messages.get(before);
  if (next && next.conversation_id !== id) throw notFound("message");
  const lastId = next ? next.parent_id : conversation.leaf_id;
  const messages = withRunning(deps, await store.messages.page(conversation, lastId, limit));
  const leaf = next ? await leafOf(deps, store, conversation) : messages.at(-1);
  return { ...toSummary(conversation), messages: messages.map(toSent), clarification: cardOf(leaf) ?? null };
}

async function* wholeAsJson(deps: ChatDeps, store: Store, conversation: ConversationRow): AsyncGenerator<string> {
  yield `${JSON.stringify(toSummary(conversation)).slice(0, -1)},"messages":[`;
  let last: Message | undefined;
  for await (const run of store.messages.branch(conversation)) {
    const messages = withRunning(deps, run);
    yield (last ? "," : "") + JSON.stringify(messages.map(toSent)).slice(1, -1);
    last = messages.at(-1);
  }
  yield `],"clarification":${JSON.stringify(cardOf(last) ?? null)}}`;
}

/** One page if a range is given. Otherwise the whole branch, sent as it is read, since it can have any length. */
export async function sendConversation(
  deps: ChatDeps,
  store: Store,
  id: string,
  range: MessageRange = {},
): Promise<Conversation | Response> {
  if (range.limit !== undefined || range.before !== undefined) return readConversation(deps, store, id, range);
  const body = toByteStream(wholeAsJson(deps, store, await store.conversations.get(id)));
  return new Response(body, { headers: { "Content-Type": "application/json", "Cache-Control": "no-store" } });
}
