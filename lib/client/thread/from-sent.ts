import type { Message, SentMessage } from "@/lib/protocol/message";

/** The page reads only the parts, so it keeps no second copy of a message's text. */
export function fromSent({ parts, side_parts, content: _, metadata: __, ...message }: SentMessage): Message {
  return { ...message, parts: [...parts, ...side_parts] };
}
