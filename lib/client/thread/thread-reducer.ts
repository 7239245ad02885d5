import type { TurnEvent } from "@/lib/protocol/chat";
import type { Conversation, ConversationSummary } from "@/lib/protocol/conversation";
import type { Message } from "@/lib/protocol/message";
import type { Waiting } from "@/lib/protocol/model-status";
import { placeMessage, replaceMessage, withEarlier } from "./place-message";

export type TurnProgress =
  | { status: "idle" }
  /** `preview` is what the person wrote, shown until the server has stored it. */
  | { status: "sending"; preview: Message | null }
  | { status: "streaming"; waiting: Waiting | null }
  | { status: "reconnecting" };

export interface ThreadState {
  load: { status: "loading" } | { status: "ready" } | { status: "failed"; error: unknown };
  conversation: ConversationSummary | null;
  messages: Message[];
  turn: TurnProgress;
}

export type ThreadEvent =
  | TurnEvent
  | { event: "loaded"; data: Conversation }
  | { event: "loaded_earlier"; data: Message[] }
  | { event: "load_failed"; data: unknown }
  | { event: "sending"; data: Message | null }
  | { event: "refused" }
  | { event: "disconnected" }
  | { event: "message_changed"; data: Message };

const IDLE: TurnProgress = { status: "idle" };
const STREAMING: TurnProgress = { status: "streaming", waiting: null };

export const emptyThread = (status: "loading" | "ready"): ThreadState => ({
  load: { status },
  conversation: null,
  messages: [],
  turn: IDLE,
});

export function threadReducer(state: ThreadState, action: ThreadEvent): ThreadState {
  switch (action.event) {
    case "loaded": {
      const { messages, clarification, ...conversation } = action.data;
      const turn = messages.at(-1)?.status === "streaming" ? STREAMING : IDLE;
      return { load: { status: "ready" }, conversation, messages: withEarlier(state.messages, messages), turn };
    }
    case "loaded_earlier": {
      // The branch may have changed while they were on their way.
      const fits = action.data.at(-1)?.id === state.messages[0]?.parent_id;
      return fits ? { ...state, messages: [...action.data, ...state.messages] } : state;
    }
    case "load_failed":
      return { ...emptyThread("loading"), load: { status: "failed", error: action.data } };
    case "sending":
      return { ...state, turn: { status: "sending", preview: action.data } };
    case "refused":
      return { ...state, turn: IDLE };
    case "disconnected":
      return { ...state, turn: { status: "reconnecting" } };
    case "message_changed":
      return { ...state, messages: replaceMessage(state.messages, action.data) };
    case "start": {
      const { conversation, message, user_message: asked } = action.data;
      const isNew =
        asked && asked.id !== state.messages[0]?.parent_id && !state.messages.some(({ id }) => id === asked.id);
      const before = isNew ? placeMessage(state.messages, asked) : state.messages;
      // A joined answer sends its reasoning again from the beginning.
      const metadata = { ...message.metadata, reasoning: undefined };
      const messages = placeMessage(before, { ...message, metadata, status: "streaming" });
      return { ...state, conversation, messages, turn: STREAMING };
    }
    case "waiting":
      return { ...state, turn: { status: "streaming", waiting: action.data } };
    case "delta":
      return grow(state, ({ content, metadata }) => [content + action.data.text, metadata.reasoning]);
    case "reasoning":
      return grow(state, ({ content, metadata }) => [content, (metadata.reasoning ?? "") + action.data.text]);
    case "reset":
      return grow(state, () => ["", undefined]);
    case "tools": {
      const answer = state.messages.at(-1);
      if (answer?.status !== "streaming") return state;
      const grown = { ...answer, metadata: { ...answer.metadata, ...action.data } };
      return { ...state, messages: state.messages.with(-1, grown), turn: STREAMING };
    }
    case "done":
    case "error":
      return { ...state, messages: placeMessage(state.messages, action.data.message), turn: IDLE };
    default:
      return state;
  }
}

function grow(state: ThreadState, next: (answer: Message) => [string, string | undefined]): ThreadState {
  const answer = state.messages.at(-1);
  if (answer?.status !== "streaming") return state;
  const [content, reasoning] = next(answer);
  const grown = { ...answer, content, metadata: { ...answer.metadata, reasoning } };
  return { ...state, messages: state.messages.with(-1, grown), turn: STREAMING };
}
