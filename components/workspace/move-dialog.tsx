import { updateConversation } from "@/lib/client/conversation-actions";
import { t } from "@/lib/client/text/t";
import { toast } from "@/lib/client/toasts";
import type { ConversationSummary } from "@/lib/protocol/conversation";
import { FormDialog } from "../ui/form-dialog";
import { useWorkspaceChoice } from "./use-workspace-choice";

export function MoveDialog({ conversation, onClose }: { conversation: ConversationSummary; onClose: () => void }) {
  const choice = useWorkspaceChoice(conversation.workspace_id, { allowNone: conversation.workspace_id !== null });
  async function move() {
    await updateConversation(conversation.id, { workspace_id: await choice.resolve() });
    toast(t("workspace.moved"));
  }
  return (
    <FormDialog
      title={t("workspace.move_title")}
      submitLabel={t("workspace.move")}
      canSubmit={choice.isChosen}
      onSubmit={move}
      onClose={onClose}
    >
      {choice.fields}
    </FormDialog>
  );
}
