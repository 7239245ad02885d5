import type { DetectInput } from "@/lib/clarification/gaps/detection";
import { taskPrompt } from "@/lib/clarification/task-prompt";
import type { Attachment } from "@/lib/protocol/attachment";
import type { Message } from "@/lib/protocol/message";
import { ASK_USER } from "@/lib/protocol/tool-names";
import { toolSteps, type ToolStep } from "./tool-steps";

const DETECTOR_EXCHANGES = 10;

type Said = Pick<Message, "role" | "content" | "metadata">;

/** One prompt and its answer. */
export interface Exchange {
  prompt: string;
  attachments: Attachment[];
  /** The calls that came before the answer. */
  steps: ToolStep[];
  /** Empty if the model gave nothing. */
  answer: string;
}

const isUser = ({ role }: Said) => role === "user";
const beginsRequest = (said: Said) => isUser(said) && (said.metadata.reply?.intent ?? "NEW_TOPIC") === "NEW_TOPIC";

/** Runs of messages, each from one start to the next. Whatever comes before the first start is dropped. */
function splitAt(messages: Said[], isStart: (said: Said) => boolean): Said[][] {
  const runs: Said[][] = [];
  for (const message of messages) {
    if (isStart(message)) runs.push([]);
    runs.at(-1)?.push(message);
  }
  return runs;
}

function toExchange(messages: Said[], steps: ToolStep[] = []): Exchange {
  const asks = messages.filter(isUser);
  const answers = messages.slice(messages.findLastIndex(isUser) + 1);
  const task =
    answers.at(-1)?.metadata.task ?? messages.findLast(({ metadata }) => metadata.resumes)?.metadata.resumes?.task;
  const first = asks[0]?.content ?? "";
  // What was typed on a tool's card goes with that call's result.
  const typed = messages
    .filter((said, index) => isUser(said) && !beginsRequest(said) && !messages[index - 1]?.metadata.clarification?.tool)
    .map(({ content, metadata }) => (metadata.reply?.decided_by === "click" ? "" : content));
  const complaint = task?.mode === "civic" ? [task.complaint, ...typed].filter(Boolean).join("\n\n") : undefined;
  return {
    prompt: task?.mode === "chat" ? taskPrompt(task, first, typed) : (complaint ?? first),
    attachments: asks.flatMap((message) => message.metadata.attachments ?? []),
    steps,
    answer: answers
      .map(({ content, metadata }) => content.slice(steps.length > 0 ? metadata.tool_calls?.at(-1)?.at : 0))
      .join("\n\n"),
  };
}

/**
 * A request that was answered is one exchange, with its replies worked into the prompt. One that was dropped stays as
 * it was said, so that no typed word is lost.
 */
export function toExchanges(path: Said[]): Exchange[] {
  // A window that starts inside a request drops the rest of it, unless it holds nothing else.
  const requests = path.some(beginsRequest) ? splitAt(path, beginsRequest) : [path];
  return requests.flatMap((messages) => {
    const { task, action } = messages.at(-1)?.metadata ?? {};
    // A deletion that can still be read was undone, and would only mislead.
    if (action?.type === "delete_conversation") return [];
    const steps = toolSteps(messages);
    const usedTools = steps.some(({ calls }) => calls.some(({ name }) => name !== ASK_USER));
    return task || usedTools ? [toExchange(messages, steps)] : splitAt(messages, isUser).map((run) => toExchange(run));
  });
}

export const beforeLastRequest = (path: Said[]) => path.slice(0, Math.max(0, path.findLastIndex(beginsRequest)));

export const plainHistory = (exchanges: Exchange[]): DetectInput["history"] =>
  exchanges
    .slice(-DETECTOR_EXCHANGES)
    .flatMap(({ prompt, answer }) => [
      { role: "user", content: prompt } as const,
      { role: "assistant", content: answer } as const,
    ])
    .filter(({ content }) => content);
