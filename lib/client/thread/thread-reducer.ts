import type { TurnEvent } from "@/lib/protocol/chat";
import type { Conversation, ConversationSummary } from "@/lib/protocol/conversation";
import type { Message, SentMessage } from "@/lib/protocol/message";
import type { Waiting } from "@/lib/protocol/model-status";
import type { Part } from "@/lib/protocol/part";
import { without, withReasoning, withText } from "@/lib/protocol/write-parts";
import { fromSent } from "./from-sent";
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
  | { event: "loaded_earlier"; data: SentMessage[] }
  | { event: "load_failed"; data: unknown }
  | { event: "sending"; data: Message | null }
  | { event: "refused" }
  | { event: "disconnected" }
  | { event: "message_changed"; data: SentMessage };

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
      const branch = withEarlier(state.messages, messages.map(fromSent));
      return { load: { status: "ready" }, conversation, messages: branch, turn };
    }
    case "loaded_earlier": {
      // The branch may have changed while they were on their way.
      const fits = action.data.at(-1)?.id === state.messages[0]?.parent_id;
      return fits ? { ...state, messages: [...action.data.map(fromSent), ...state.messages] } : state;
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
      return { ...state, messages: replaceMessage(state.messages, fromSent(action.data)) };
    case "start": {
      const { conversation, message, user_message: asked } = action.data;
      const isNew =
        asked && asked.id !== state.messages[0]?.parent_id && !state.messages.some(({ id }) => id === asked.id);
      const before = isNew ? placeMessage(state.messages, fromSent(asked)) : state.messages;
      const messages = placeMessage(before, { ...fromSent(message), status: "streaming" });
      return { ...state, conversation, messages, turn: STREAMING };
    }
    case "waiting":
      return { ...state, turn: { status: "streaming", waiting: action.data } };
    case "delta":
      return grow(state, (parts) => withText(parts, action.data.text));
    case "reasoning":
      return grow(state, (parts) => withReasoning(parts, action.data.text));
    case "reset":
      return grow(state, (parts) => without(parts, "text", "reasoning"));
    case "tools":
      return grow(state, () => action.data.parts);
    case "done":
    case "error":
      return { ...state, messages: placeMessage(state.messages, fromSent(action.data.message)), turn: IDLE };
    default:
      return state;
  }
}

function grow(state: ThreadState, next: (parts: Part[]) => Part[]): ThreadState {
  const answer = state.messages.at(-1);
  if (answer?.status !== "streaming") return state;
  const grown = { ...answer, parts: next(answer.parts) };
  return { ...state, messages: state.messages.with(-1, grown), turn: STREAMING };
}
