import type { ModelEvent, ModelMessage } from "@/lib/models/chat-model";

export const logger = { debug() {}, info() {}, warn() {}, error() {} };
export const user = (content: string): ModelMessage => ({ role: "user", content });
export const assistant = (content: string): ModelMessage => ({ role: "assistant", content });
export const never = new AbortController().signal;

export async function all<T>(items: AsyncIterable<T>): Promise<T[]> {
  const list: T[] = [];
  for await (const item of items) list.push(item);
  return list;
}

/** What a person would see of these events. */
export function shown(events: ModelEvent[]) {
  let [text, reasoning] = ["", ""];
  for (const event of events) {
    if (event.type === "text") text += event.text;
    if (event.type === "reasoning") reasoning += event.text;
    if (event.type === "text_was_reasoning") [text, reasoning] = ["", reasoning + text];
  }
  return { text, reasoning };
}
