import type { ModelEvent, ModelMessage } from "../chat-model";
import { ThinkSplitter } from "../think-splitter";
import type { JobEvent } from "./engine/messages";

/** The makers' own switch, as a word of its own. */
const THINK = /(?:^|\s)\/think(?:\s|$)/;

/** Thinking takes minutes on a processor, so it is off unless the newest message or the instructions ask for it. */
export const asksToThink = (messages: ModelMessage[]) =>
  [messages.findLast(({ role }) => role === "user"), ...messages.filter(({ role }) => role === "system")].some(
    (message) => THINK.test(message?.content ?? ""),
  );

/** Sorts a job's text into reasoning and answer. */
export async function* withThinking(events: AsyncIterable<JobEvent | ModelEvent>) {
  const splitter = new ThinkSplitter();
  for await (const event of events) {
    if (event.type === "done") yield* splitter.end();
    if (event.type === "text") yield* splitter.push(event.text);
    else yield event;
  }
}
