import type { Asker } from "@/lib/clarification/driver";
import type { Attachment } from "@/lib/protocol/attachment";
import type { ConversationMode } from "@/lib/protocol/conversation";
import type { Move } from "../move";
import type { TurnContext } from "../turn-context";
import { beginAction, resumeAction } from "./action-mode";
import { chatMode } from "./chat-mode";
import { beginCivic, resumeCivic } from "./civic-mode";
import { resumeTool } from "./tool-mode";

/** Hands a new request to an action, a complaint or chat, and a closed card back to the mode that asked. */
export function everyMode(
  turn: TurnContext,
  { attachments, mode = turn.conversation.mode }: { attachments: Attachment[]; mode?: ConversationMode },
): Asker<Move> {
  const chat = chatMode(turn, attachments);
  return {
    async begin(request) {
      const { text, urgent } = request;
      if (urgent) return chat.begin(request);
      const action = attachments.length === 0 ? await beginAction(turn, text) : undefined;
      if (action) return action;
      const civic = mode === "civic" && text.trim() !== "" ? await beginCivic(turn, request) : undefined;
      return civic ?? chat.begin(request);
    },
    resume(closed) {
      if (closed.card.tool) return resumeTool(turn, closed);
      if (closed.card.mode === "chat") return chat.resume(closed);
      return closed.card.mode === "civic" ? resumeCivic(turn, closed) : resumeAction(turn, closed);
    },
  };
}
