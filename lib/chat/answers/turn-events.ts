import { labelsOf } from "@/lib/clarification/question-text";
import type { ChatResponse, TurnEvent, TurnStart } from "@/lib/protocol/chat";
import type { SentMessage } from "@/lib/protocol/message";
import { takenOffer } from "@/lib/protocol/taken-offer";
import { toMessage } from "@/lib/store/rows";
import type { AnswerState } from "./draft";

export type IdentifiedEvent = TurnEvent & { id: string };

/** An event's id says how much the reader has by then, so any server can go on from it with no log of events. */
interface Sent {
  text: number;
  reasoning: number;
}

function readEventId(messageId: string, id: string | null | undefined): Sent | undefined {
  const [, of, text, reasoning] = /^([\w-]{1,64}):(\d{1,9}):(\d{1,9})(?::\w{1,16})?$/.exec(id ?? "") ?? [];
  return of === messageId ? { text: Number(text), reasoning: Number(reasoning) } : undefined;
}

function chatResponse(conversation_id: string, message: SentMessage): ChatResponse {
  const {
    clarification = null,
    reply_intent = null,
    assumptions = [],
    action = null,
    paused = false,
  } = message.metadata;
  const question = clarification?.questions[0];
  return {
    conversation_id,
    message,
    requires_clarification: clarification !== null,
    clarification_question: question?.question ?? null,
    possible_interpretations: question ? labelsOf(question) : [],
    clarification,
    reply_intent,
    paused,
    assumptions,
    offer: takenOffer(message.metadata) ? null : (message.metadata.offer?.question ?? null),
    action,
  };
}

function lastEvent({ conversation_id }: TurnStart, message: SentMessage): TurnEvent {
  const { error } = message.metadata;
  return message.status === "failed" && error
    ? { event: "error", data: { error, conversation_id, message } }
    : { event: "done", data: chatResponse(conversation_id, message) };
}

/** Turns the states of an answer into events, each holding only what the reader lacks. */
export async function* turnEvents(
  start: TurnStart,
  states: AsyncIterable<AnswerState> | AnswerState[],
  lastEventId: string | null | undefined,
): AsyncGenerator<IdentifiedEvent> {
  const resumed = readEventId(start.message_id, lastEventId);
  let sent = resumed ?? { text: 0, reasoning: 0 };
  const mark = (event: TurnEvent): IdentifiedEvent => ({
    ...event,
    id: `${start.message_id}:${sent.text}:${sent.reasoning}:${event.event}`,
  });

  let sentTools: Pick<SentMessage["metadata"], "tool_calls" | "sources"> = {};

  if (!resumed) yield mark({ event: "start", data: start });
  for await (const { message, waiting } of states) {
    const { content, status } = message;
    const { reasoning = "" } = message.metadata;
    // A closing think tag with no opening one turns the text so far into reasoning.
    const becameReasoning =
      reasoning.length > sent.reasoning && sent.text > (sent.reasoning === 0 ? 0 : content.length);
    if (becameReasoning || (status !== "streaming" && sent.text > content.length)) {
      sent = { text: 0, reasoning: 0 };
      yield mark({ event: "reset", data: {} });
    }
    if (waiting) yield mark({ event: "waiting", data: waiting });
    if (reasoning.length > sent.reasoning) {
      const text = reasoning.slice(sent.reasoning);
      sent = { ...sent, reasoning: reasoning.length };
      yield mark({ event: "reasoning", data: { text } });
    }
    if (content.length > sent.text) {
      const text = content.slice(sent.text);
      sent = { ...sent, text: content.length };
      yield mark({ event: "delta", data: { text } });
    }
    const { tool_calls, sources } = message.metadata;
    if (status === "streaming" && (tool_calls !== sentTools.tool_calls || sources !== sentTools.sources)) {
      sentTools = { tool_calls, sources };
      yield mark({ event: "tools", data: sentTools });
    }
    if (status !== "streaming") yield mark(lastEvent(start, { ...start.message, ...toMessage(message) }));
  }
}
