import type { CompletionMessage } from "@/lib/protocol/completion";
import { LIMITS } from "@/lib/protocol/limits";

export function textOf({ content }: CompletionMessage): string {
  return typeof content === "string" ? content : (content ?? []).flatMap((part) => part.text ?? []).join("\n");
}

/** As much of a message's text as is ever analysed. */
export function textAt(messages: CompletionMessage[], index: number): string {
  const message = messages[index];
  return message ? textOf(message).slice(0, LIMITS.messageChars) : "";
}

/** Images, audio and files. */
export const mediaOf = ({ content }: CompletionMessage) =>
  Array.isArray(content) ? content.filter((part) => part.text === undefined) : [];

/** One user message that says `text`, and keeps the media of `messages`. */
export function userMessage(text: string, messages: CompletionMessage[]): CompletionMessage {
  const media = messages.flatMap(mediaOf);
  return { role: "user", content: media.length > 0 ? [{ type: "text", text }, ...media] : text };
}
