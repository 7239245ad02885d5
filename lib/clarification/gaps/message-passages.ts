import type { Passage } from "@/lib/encoder/passage";

const MESSAGE_TOKENS = 96;
const TURN_TOKENS = 32;
const RECENT_TURNS = 3;

export interface Conversation {
  message: string;
  /** Earlier messages, oldest first. */
  history: { role: "user" | "assistant"; content: string }[];
  /** A file comes with this message, or came earlier in the conversation. */
  hasAttachment?: boolean;
  hasNotes?: boolean;
}

/** What the encoder reads of a conversation: the message, its recent turns, and its first, which often names the subject. */
export function messagePassages({ message, history, hasAttachment, hasNotes }: Conversation): Passage[] {
  const turns = history.filter((_, index) => index === 0 || index >= history.length - RECENT_TURNS).reverse();
  return [
    { role: "message", text: message, mostTokens: MESSAGE_TOKENS },
    ...(hasAttachment ? [{ role: "has_file", text: "file attached", mostTokens: 2 } as const] : []),
    ...(hasNotes ? [{ role: "has_notes", text: "", mostTokens: 0 } as const] : []),
    ...turns.map(({ role, content }) => ({ role: `${role}_turn` as const, text: content, mostTokens: TURN_TOKENS })),
  ];
}

export const notePassages = (text: string): Passage[] => [{ role: "note", text, mostTokens: 160 }];
