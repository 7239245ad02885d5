import type { DetectInput } from "@/lib/clarification/gaps/detection";
import { taskPrompt } from "@/lib/clarification/task-prompt";
import type { Attachment } from "@/lib/protocol/attachment";
import type { Message } from "@/lib/protocol/message";
import { afterCalls, cardOf, filesOf, partOf, partsOf, taskOf, textOf } from "@/lib/protocol/read-parts";
import { ASK_USER } from "@/lib/protocol/tool-names";
import { toolSteps, type ToolStep } from "./tool-steps";

const DETECTOR_EXCHANGES = 10;

type Said = Pick<Message, "role" | "parts">;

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
const beginsRequest = (said: Said) => isUser(said) && (partOf(said, "reply")?.intent ?? "NEW_TOPIC") === "NEW_TOPIC";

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
  const task = taskOf(answers.at(-1)) ?? messages.flatMap((said) => partsOf(said, "paused_task")).at(-1)?.task;
  const [first = ""] = asks.map(textOf);
  // What was typed on a tool's card goes with that call's result.
  const typed = messages
    .filter((said, index) => isUser(said) && !beginsRequest(said) && !cardOf(messages[index - 1])?.tool)
    .map((said) => (partOf(said, "reply")?.decided_by === "click" ? "" : textOf(said)));
  const complaint = task?.mode === "civic" ? [task.complaint, ...typed].filter(Boolean).join("\n\n") : undefined;
  return {
    prompt: task?.mode === "chat" ? taskPrompt(task, first, typed) : (complaint ?? first),
    attachments: asks.flatMap(filesOf),
    steps,
    answer: answers.map((said) => textOf(steps.length > 0 ? afterCalls(said) : said)).join("\n\n"),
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
    const last = messages.at(-1);
    // A deletion that can still be read was undone, and would only mislead.
    if (partOf(last, "action")?.action.type === "delete_conversation") return [];
    const steps = toolSteps(messages);
    const usedTools = steps.some(({ calls }) => calls.some(({ name }) => name !== ASK_USER));
    return taskOf(last) || usedTools
      ? [toExchange(messages, steps)]
      : splitAt(messages, isUser).map((run) => toExchange(run));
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
