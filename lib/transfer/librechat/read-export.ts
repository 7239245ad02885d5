import { z } from "zod";
import { LIMITS } from "@/lib/protocol/limits";
import { checked, overLimit } from "../bad-file";
import { omissions } from "../foreign/left-out";
import { maybe, text } from "../foreign/lenient";
import { limitNodes, named, toConversation, type Converted, type ForeignNode } from "../foreign/to-conversation";
import type { Item } from "../read/split-json";
import { messageSchema, readMessage } from "./read-message";

/** In these, each message may hold its replies, so they nest as deep as the conversation is long. */
export const LIBRECHAT_LISTS = ["messages", "messagesTree"];

const outlineSchema = z.object({
  conversationId: z.string(),
  title: text,
  options: maybe(z.object({ promptPrefix: text, system: text })),
});

/** LibreChat exports one conversation as an object. Its messages come one by one, and the rest of it last. */
export function libreChatReader(document: string) {
  const nodes: ForeignNode[] = [];
  const omitted = omissions();
  let chars = 0;

  return {
    add(item: Item): void {
      if ((chars += item.chars) > LIMITS.importItemChars) {
        const cause = `${document} has more than ${LIMITS.importItemChars.toLocaleString("en")} characters in its messages`;
        throw overLimit(cause, "Export it again without its branches.");
      }
      const waiting: { value: unknown; holder?: string }[] = [{ value: item.value }];
      for (let next; (next = waiting.pop());) {
        const message = checked(messageSchema, next.value, `Message ${nodes.length + 1}`);
        const { messageId: id, parentMessageId, createdAt, children } = message;
        const parent = next.holder ?? parentMessageId ?? nodes.at(-1)?.id;
        nodes.push({ id, parent, time: createdAt, said: readMessage(message, omitted) });
        for (const value of children?.toReversed() ?? []) waiting.push({ value, holder: id });
        limitNodes(nodes.length + waiting.length, document);
      }
    },

    isExport: (outline: Record<string, unknown>) =>
      typeof outline.conversationId === "string" && LIBRECHAT_LISTS.some((list) => Array.isArray(outline[list])),

    finish(outline: unknown): Converted {
      const { conversationId: id, title, options } = checked(outlineSchema, outline, document);
      if (options?.promptPrefix || options?.system) omitted.count("instructions");
      return toConversation({ app: "librechat", id, title, nodes, omitted }, named(1, title));
    },
  };
}
