import type { DetectInput } from "@/lib/clarification/gaps/detection";
import type { Attachment } from "@/lib/protocol/attachment";
import type { Message } from "@/lib/protocol/message";
import { taskPrompt } from "./task-prompt";

const DETECTOR_EXCHANGES = 10;
/** A typed choice longer than this may say more than its option does. */
const MAX_BARE_CHOICE_CHARS = 24;

type Said = Pick<Message, "role" | "content" | "metadata">;

/** One request and its answer. Questions, explanations and re-asks in between are folded into the prompt. */
export interface Exchange {
  prompt: string;
  attachments: Attachment[];
  /** Empty if the model gave nothing. */
  answer: string;
}

const beginsRequest = ({ role, metadata: { reply } }: Said) =>
  role === "user" && (!reply || reply.intent === "NEW_TOPIC");

function toExchange(messages: Said[]): Exchange {
  const asks = messages.filter((message) => message.role === "user");
  const answers = messages.slice(messages.findLastIndex((message) => message.role === "user") + 1);
  const task = answers.at(-1)?.metadata.task;
  const first = asks[0]?.content ?? "";
  const last = asks.at(-1);
  const { intent, decided_by } = last?.metadata.reply ?? {};
  const saysMore =
    intent === "OPTION_SELECTED" && decided_by !== "click" && (last?.content.length ?? 0) > MAX_BARE_CHOICE_CHARS;
  return {
    prompt: task ? taskPrompt(task, first, saysMore ? last?.content : undefined) : first,
    attachments: asks.flatMap((message) => message.metadata.attachments ?? []),
    answer: answers.map((message) => message.content).join("\n\n"),
  };
}

export function toExchanges(path: Said[]): Exchange[] {
  const groups: Said[][] = [];
  for (const message of path) {
    // A window that starts inside a request drops the rest of it.
    if (beginsRequest(message)) groups.push([]);
    groups.at(-1)?.push(message);
  }
  return groups.map(toExchange);
}

export const plainHistory = (exchanges: Exchange[]): DetectInput["history"] =>
  exchanges
    .slice(-DETECTOR_EXCHANGES)
    .flatMap(({ prompt, answer }) => [
      { role: "user", content: prompt } as const,
      { role: "assistant", content: answer } as const,
    ])
    .filter(({ content }) => content);
