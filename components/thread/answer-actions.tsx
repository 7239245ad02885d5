import { NotebookPen, RefreshCw, ThumbsDown, ThumbsUp } from "lucide-react";
import { useState } from "react";
import { viewOnDemand } from "@/lib/client/on-demand";
import { t } from "@/lib/client/text/t";
import type { Message } from "@/lib/protocol/message";
import { partOf, textOf } from "@/lib/protocol/read-parts";
import { CopyButton } from "../ui/copy-button";
import { IconButton } from "../ui/icon-button";
import { ActionRow } from "./action-row";
import { BranchPicker } from "./branch-picker";
import { useThreadActions } from "./thread-actions";

const SaveNoteDialog = viewOnDemand(async () => (await import("../workspace/save-note-dialog")).SaveNoteDialog);

interface Props {
  message: Message;
  canRedo: boolean;
  isShown: boolean;
  isBusy: boolean;
}

export function AnswerActions({ message, canRedo, isShown, isBusy }: Props) {
  const { id, status, mode, sibling_ids } = message;
  const [content, rated] = [textOf(message), partOf(message, "feedback")?.rating];
  const actions = useThreadActions();
  const [isSaving, setSaving] = useState(false);
  const rate = (rating: "up" | "down") => ({
    "aria-pressed": rated === rating,
    className: "aria-pressed:*:fill-accent/25",
    onClick: () => actions.feedback(id, { rating: rated === rating ? null : rating }),
  });

  return (
    <ActionRow isShown={isShown || sibling_ids !== undefined}>
      <BranchPicker message={message} isBusy={isBusy} />
      {content && !partOf(message, "civic_result") && <CopyButton label={t("answer.copy")} text={content} />}
      {canRedo && status !== "failed" && (
        <IconButton
          icon={RefreshCw}
          label={t("answer.regenerate")}
          disabled={isBusy}
          onClick={() => actions.regenerate(id)}
        />
      )}
      {content && mode !== "action" && (
        <>
          <IconButton icon={ThumbsUp} label={t("answer.good")} {...rate("up")} />
          <IconButton icon={ThumbsDown} label={t("answer.bad")} {...rate("down")} />
          <IconButton icon={NotebookPen} label={t("answer.save_as_note")} onClick={() => setSaving(true)} />
        </>
      )}
      {isSaving && (
        <SaveNoteDialog body={content} workspaceId={actions.workspaceId()} onClose={() => setSaving(false)} />
      )}
    </ActionRow>
  );
}
