import type { CompletionMessage } from "@/lib/protocol/completion";

export function textOf({ content }: CompletionMessage): string {
  return typeof content === "string" ? content : (content ?? []).flatMap((part) => part.text ?? []).join("\n");
}

/** Images, audio and files. */
export const mediaOf = ({ content }: CompletionMessage) =>
  Array.isArray(content) ? content.filter((part) => part.text === undefined) : [];

/** One user message that says `text`, and keeps the media of `messages`. */
export function userMessage(text: string, messages: CompletionMessage[]): CompletionMessage {
  const media = messages.flatMap(mediaOf);
  return { role: "user", content: media.length > 0 ? [{ type: "text", text }, ...media] : text };
}
