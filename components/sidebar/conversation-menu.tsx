import { Download, FolderInput, Pencil, Pin, PinOff, Trash2 } from "lucide-react";
import { useState } from "react";
import { conversationUrl, deleteConversation, updateConversation } from "@/lib/client/conversation-actions";
import { download } from "@/lib/client/download";
import { t } from "@/lib/client/text/t";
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
    return (
      <NameDialog
        title={t("chat.rename")}
        initial={title}
        submitLabel={t("common.rename")}
        onSubmit={rename}
        onClose={onClose}
      />
    );
  }

  return (
    <Menu anchor={anchor} onClose={onClose}>
      <MenuItem icon={Pencil} keepOpen onClick={() => setDialog("rename")}>
        {t("common.rename")}
      </MenuItem>
      <MenuItem
        icon={pinned ? PinOff : Pin}
        onClick={() => void updateConversation(id, { pinned: !pinned }).catch(toastError)}
      >
        {pinned ? t("chat.unpin") : t("chat.pin")}
      </MenuItem>
      <MenuItem icon={FolderInput} keepOpen onClick={() => setDialog("move")}>
        {t("chat.move")}
      </MenuItem>
      <MenuItem icon={Download} onClick={() => download(`${conversationUrl(id)}/export`)}>
        {t("chat.export")}
      </MenuItem>
      <MenuItem icon={Trash2} danger onClick={() => void deleteConversation(id, title).catch(toastError)}>
        {t("common.delete")}
      </MenuItem>
    </Menu>
  );
}
