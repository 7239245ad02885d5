import { chatAsker, type ChatAnswer } from "@/lib/clarification/chat-asker";
import type { DetectInput, Detection } from "@/lib/clarification/gaps/detection";
import { advance, IDLE, type LoopState, type Step } from "@/lib/clarification/driver";
import type { Query } from "@/lib/clarification/explain/answer-query";
import type { ReplyReader } from "@/lib/clarification/replies/reply";
import { taskPrompt } from "@/lib/clarification/task-prompt";
import type { CompletionMessage } from "@/lib/protocol/completion";
import type { Question } from "@/lib/protocol/question";
import { mediaOf, textAt, textOf, userMessage } from "./messages";
import { cardFooter } from "./plain-question";

const DETECTOR_MESSAGES = 20;

/** A conversation in OpenAI's format, and what reads it. */
export interface Transcript {
  messages: CompletionMessage[];
  detect: (input: DetectInput) => Promise<Detection>;
  replies: Pick<ReplyReader, "readCard">;
}

/** The loop's state, and the index of the request that it is about. */
export interface TranscriptState {
  loop: LoopState;
  start: number;
}

export const NOTHING_OPEN: TranscriptState = { loop: IDLE, start: 0 };

/** Askback says `text` and then `footer` by itself, or `messages` go to the model. */
export type TranscriptStep = { state: TranscriptState; reply?: Step<ChatAnswer>["reply"] } & (
  | { type: "say"; text: string; footer: string; query?: Query }
  | { type: "answer"; messages: CompletionMessage[]; offer?: Question }
);

/** What the detector may know of the request at `start`. System messages count as notes. */
function contextOf(messages: CompletionMessage[], start: number): Omit<DetectInput, "message"> {
  const before = messages.slice(0, start);
  return {
    history: before
      .slice(-DETECTOR_MESSAGES)
      .flatMap((message) =>
        message.role === "user" || message.role === "assistant"
          ? [{ role: message.role, content: textOf(message) } as const]
          : [],
      ),
    notes: before.filter(({ role }) => role === "system" || role === "developer").map(textOf),
    hasAttachment: messages.some((message) => mediaOf(message).length > 0),
  };
}

/** A request that was asked about becomes one message with its replies. Any other reaches the model untouched. */
function forModel(messages: CompletionMessage[], start: number, { task }: ChatAnswer): CompletionMessage[] {
  if (task.query === undefined) return messages;
  const request = messages.slice(start);
  const [first = "", ...typed] = request.filter(({ role }) => role === "user").map(textOf);
  return [...messages.slice(0, start), userMessage(taskPrompt({ ...task, query: first }, first, typed), request)];
}

/** Runs the loop on the transcript's last message. `/v1` and the package both come here. */
export async function stepTranscript(
  { messages, detect, replies }: Transcript,
  before: TranscriptState,
): Promise<TranscriptStep> {
  const last = messages.length - 1;
  if (messages[last]?.role !== "user") return { type: "answer", messages, state: NOTHING_OPEN };

  const asker = chatAsker({
    detect: (input) => detect({ ...contextOf(messages, input.answered ? before.start : last), ...input }),
  });
  const input = { type: "typed", text: textAt(messages, last) } as const;
  const { state: loop, effect, reply } = await advance({ asker, replies, cardId: "" }, before.loop, input);
  const start = reply && reply.intent !== "NEW_TOPIC" ? before.start : last;
  if (effect.type === "done") {
    const offer = effect.result.offer?.question;
    return { type: "answer", messages: forModel(messages, start, effect.result), offer, state: NOTHING_OPEN, reply };
  }

  const footer = loop.status === "open" ? cardFooter(loop.card) : "";
  const query = effect.type === "say" ? effect.query : undefined;
  return { type: "say", text: effect.text, footer, query, state: { loop, start }, reply };
}
