import { Pencil } from "lucide-react";
import { memo, useState } from "react";
import { t } from "@/lib/client/text/t";
import type { Message } from "@/lib/protocol/message";
import { filesOf, partOf, textOf } from "@/lib/protocol/read-parts";
import { focusComposer } from "../composer/focus-composer";
import { Button } from "../ui/button";
import { CopyButton } from "../ui/copy-button";
import { IconButton } from "../ui/icon-button";
import { ActionRow } from "./action-row";
import { BranchPicker } from "./branch-picker";
import { MessageEditor } from "./message-editor";
import { FilePart } from "./parts/file-part";

const FOLDED_CHARS = 1500;

interface Props {
  message: Message;
  isBusy: boolean;
  /** A search found it, so all of it is shown. */
  isMatch?: boolean;
}

export const UserMessage = memo(function UserMessage({ message, isBusy, isMatch = false }: Props) {
  const { status, mode, sibling_ids } = message;
  const [content, files, reply] = [textOf(message), filesOf(message), partOf(message, "reply")];
  const [isEditing, setEditing] = useState(false);
  const [isUnfolded, setUnfolded] = useState(isMatch);
  const isLong = content.length > FOLDED_CHARS * 1.2;
  // A reply to an action could run it again, and a click is changed on its card.
  const canEdit = !reply || (mode !== "action" && reply.decided_by !== "click");

  function stopEditing() {
    setEditing(false);
    focusComposer();
  }

  return (
    <article
      aria-label={t("thread.you")}
      data-id={message.id}
      data-role="user"
      data-status={status}
      className="group flex flex-col items-end gap-1"
    >
      {files.length > 0 && (
        <ul aria-label={t("thread.attachments")} className="flex max-w-[85%] flex-wrap justify-end gap-2">
          {files.map((file) => (
            <li key={file.id} className="max-w-full">
              <FilePart file={file} />
            </li>
          ))}
        </ul>
      )}
      {isEditing ? (
        <MessageEditor message={message} isBusy={isBusy} onClose={stopEditing} />
      ) : (
        <>
          {content && (
            <div className="max-w-[85%] rounded-[1.25rem] bg-hover px-4 py-2">
              <p dir="auto" className="leading-7 wrap-anywhere whitespace-pre-wrap">
                {isLong && !isUnfolded ? `${content.slice(0, FOLDED_CHARS)}…` : content}
              </p>
              {isLong && (
                <Button
                  variant="ghost"
                  size="sm"
                  className="-ms-2.5"
                  aria-expanded={isUnfolded}
                  onClick={() => setUnfolded(!isUnfolded)}
                >
                  {isUnfolded ? t("thread.show_less") : t("thread.show_all")}
                </Button>
              )}
            </div>
          )}
          <ActionRow isShown={sibling_ids !== undefined}>
            <BranchPicker message={message} isBusy={isBusy} />
            <CopyButton label={t("thread.copy_message")} text={content} />
            {canEdit && (
              <IconButton
                icon={Pencil}
                label={t("thread.edit_message")}
                disabled={isBusy}
                onClick={() => setEditing(true)}
              />
            )}
          </ActionRow>
        </>
      )}
    </article>
  );
});
