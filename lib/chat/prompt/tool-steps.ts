import type { ModelMessage } from "@/lib/models/chat-model";
import type { ToolCall } from "@/lib/protocol/part";
import { cardOf, partOf, textOf, type HasParts } from "@/lib/protocol/read-parts";

/** One turn of the model that ended in calls. */
export interface ToolStep {
  text: string;
  /** `words` is what the person typed on the call's cards. */
  calls: (ToolCall & { words: string[] })[];
}

const UNFINISHED = {
  running: "It was stopped while it ran, so it may have had some effect.",
  other: "It was not finished, because the person moved on.",
};

/** The steps of one request. A call keeps the place where it was made, and has its latest state. */
export function toolSteps(messages: HasParts[]): ToolStep[] {
  const steps = new Map<number, ToolStep>();
  const calls = new Map<string, ToolStep["calls"][number]>();
  for (const [index, message] of messages.entries()) {
    let text = "";
    for (const part of message.parts) {
      if (part.type === "text") text += part.text;
      if (part.type !== "tool_call") continue;
      const known = calls.get(part.id);
      const step = steps.get(part.step) ?? { text: text.trim(), calls: [] };
      const latest = known ? Object.assign(known, part) : { ...part, words: [] };
      if (!known) step.calls.push(latest);
      steps.set(part.step, step);
      calls.set(part.id, latest);
      text = "";
    }
    const [about, reply] = [cardOf(messages[index - 1])?.tool?.call_id, partOf(message, "reply")];
    if (about && reply && reply.decided_by !== "click") calls.get(about)?.words.push(textOf(message));
  }
  return [...steps.values()];
}

function resultText({ result, status, words }: ToolStep["calls"][number]): string {
  const typed = words.map((each) => `(On its card the person wrote: ${each})`);
  return [result ?? UNFINISHED[status === "running" ? status : "other"], ...typed].join("\n");
}

/** A step as the model's own message, and then each result in the tool role. */
export function stepMessages({ text, calls }: ToolStep): ModelMessage[] {
  const sent = calls.map((call) => ({ ...call, id: call.model_call_id ?? call.id }));
  return [
    {
      role: "assistant",
      content: text,
      // Some servers parse earlier arguments, and refuse the whole request if they cannot.
      calls: sent.map(({ id, name, arguments: json }) => ({ id, name, arguments: isJson(json) ? json : "{}" })),
    },
    ...sent.map((call): ModelMessage => ({ role: "tool", callId: call.id, content: resultText(call) })),
  ];
}

function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}
