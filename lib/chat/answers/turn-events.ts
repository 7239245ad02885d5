import { isDeepStrictEqual } from "node:util";
import { labelsOf } from "@/lib/clarification/question-text";
import type { ChatResponse, TurnEvent, TurnStart } from "@/lib/protocol/chat";
import { flatten } from "@/lib/protocol/flat/flatten";
import type { Message } from "@/lib/protocol/message";
import type { Part } from "@/lib/protocol/part";
import { cardOf, partOf, reasoningOf, takenOffer, textOf } from "@/lib/protocol/read-parts";
import { toSent } from "@/lib/protocol/to-sent";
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

function chatResponse(conversation_id: string, message: Message): ChatResponse {
  const clarification = cardOf(message) ?? null;
  const reaction = partOf(message, "reaction");
  const question = clarification?.questions[0];
  return {
    conversation_id,
    message: toSent(message),
    requires_clarification: clarification !== null,
    clarification_question: question?.question ?? null,
    possible_interpretations: question ? labelsOf(question) : [],
    clarification,
    reply_intent: reaction?.intent ?? null,
    paused: reaction?.paused ?? false,
    assumptions: partOf(message, "assumed")?.assumptions ?? [],
    offer: takenOffer(message) ? null : (partOf(message, "offer")?.question ?? null),
    action: partOf(message, "action")?.action ?? null,
  };
}

function lastEvent({ conversation_id }: TurnStart, message: Message): TurnEvent {
  const failure = message.status === "failed" && partOf(message, "error");
  if (!failure) return { event: "done", data: chatResponse(conversation_id, message) };
  const { type: _, ...error } = failure;
  return { event: "error", data: { error, conversation_id, message: toSent(message) } };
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

  let sentTools: Part[] = [];

  if (!resumed) yield mark({ event: "start", data: start });
  for await (const { message, waiting } of states) {
    const { status, parts } = message;
    const [content, reasoning] = [textOf(message), reasoningOf(message)];
    // A closing think tag with no opening one turns the text so far into reasoning.
    const becameReasoning =
      reasoning.length > sent.reasoning && sent.text > (sent.reasoning === 0 ? 0 : content.length);
    if (becameReasoning || (status !== "streaming" && sent.text > content.length)) {
      sent = { text: 0, reasoning: 0 };
      sentTools = [];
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
    const tools = parts.filter(({ type }) => type === "tool_call" || type === "source");
    if (status === "streaming" && !isDeepStrictEqual(tools, sentTools)) {
      sentTools = tools;
      const { tool_calls, sources } = flatten(message).metadata;
      yield mark({ event: "tools", data: { tool_calls, sources, parts } });
    }
    if (status !== "streaming") yield mark(lastEvent(start, { ...message, sibling_ids: start.message.sibling_ids }));
  }
}
