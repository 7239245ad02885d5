import { queryOptions } from "@tanstack/react-query";
import { useCallback, useState } from "react";
import type { ConversationSummary } from "@/lib/protocol/conversation";
import type { ToolList } from "@/lib/protocol/tools";
import { updateConversation } from "./conversation-actions";
import { requestJson } from "./request";
import { toastError } from "./toasts";

export const toolsQuery = queryOptions({ queryKey: ["tools"], queryFn: () => requestJson<ToolList>("/api/tools") });

const NONE: string[] = [];

/** The toolsets that are off in a chat. A new chat's are sent with its first message. */
export function useToolsOff(conversation: ConversationSummary | null) {
  const stored = conversation?.tools_off ?? NONE;
  // A change shows at once, and gives way when the server's list changes.
  const [change, setChange] = useState<{ from: string; to: string[] }>();
  if (change && change.from !== stored.join("\n")) setChange(undefined);
  const setToolsOff = useCallback(
    (to: string[]) => {
      setChange({ from: stored.join("\n"), to });
      if (!conversation) return;
      updateConversation(conversation.id, { tools_off: to }).catch((error: unknown) => {
        setChange(undefined);
        toastError(error);
      });
    },
    [conversation, stored],
  );
  return { toolsOff: change?.to ?? stored, setToolsOff };
}
