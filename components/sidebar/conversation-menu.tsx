import { Download, FolderInput, Pencil, Pin, PinOff, Trash2 } from "lucide-react";
import { useState } from "react";
import { conversationUrl, deleteConversation, updateConversation } from "@/lib/client/conversation-actions";
import { download } from "@/lib/client/download";
import { toastError } from "@/lib/client/toasts";
import type { ConversationSummary } from "@/lib/protocol/conversation";
import { Menu, MenuItem, type MenuProps } from "../ui/menu";
import { NameDialog } from "../ui/name-dialog";
import { MoveDialog } from "../workspace/move-dialog";

export function ConversationMenu({ conversation, anchor, onClose }: MenuProps & { conversation: ConversationSummary }) {
  const { id, title, pinned } = conversation;
  const [dialog, setDialog] = useState<"rename" | "move" | null>(null);

  if (dialog === "move") return <MoveDialog conversation={conversation} onClose={onClose} />;
  if (dialog === "rename") {
    const rename = (name: string) => updateConversation(id, { title: name });
    return <NameDialog title="Rename chat" initial={title} submitLabel="Rename" onSubmit={rename} onClose={onClose} />;
  }

  return (
    <Menu anchor={anchor} onClose={onClose}>
      <MenuItem icon={Pencil} keepOpen onClick={() => setDialog("rename")}>
        Rename
      </MenuItem>
      <MenuItem
        icon={pinned ? PinOff : Pin}
        onClick={() => void updateConversation(id, { pinned: !pinned }).catch(toastError)}
      >
        {pinned ? "Unpin" : "Pin"}
      </MenuItem>
      <MenuItem icon={FolderInput} keepOpen onClick={() => setDialog("move")}>
        Move to workspace
      </MenuItem>
      <MenuItem icon={Download} onClick={() => download(`${conversationUrl(id)}/export`)}>
        Export as Markdown
      </MenuItem>
      <MenuItem icon={Trash2} danger onClick={() => void deleteConversation(id, title).catch(toastError)}>
        Delete
      </MenuItem>
    </Menu>
  );
}
