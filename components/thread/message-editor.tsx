import { useState } from "react";
import { t } from "@/lib/client/text/t";
import { toastError } from "@/lib/client/toasts";
import type { Message } from "@/lib/protocol/message";
import { textOf } from "@/lib/protocol/read-parts";
import { Button } from "../ui/button";
import { isSendKey } from "../ui/keys";
import { useThreadActions } from "./thread-actions";

interface Props {
  message: Message;
  isBusy: boolean;
  onClose: () => void;
}

function focusAtEnd(field: HTMLTextAreaElement | null) {
  field?.focus();
  field?.setSelectionRange(field.value.length, field.value.length);
}

export function MessageEditor({ message, isBusy, onClose }: Props) {
  const { edit } = useThreadActions();
  const [text, setText] = useState(textOf(message));
  const canSend = !isBusy && text.trim() !== "";
  const send = () => canSend && void edit(message.id, text).then(onClose, toastError);

  return (
    <div className="mb-2 w-full rounded-[1.25rem] border border-line-strong bg-raised p-3 focus-within:border-accent">
      <textarea
        ref={focusAtEnd}
        aria-label={t("thread.edit_message")}
        dir="auto"
        rows={3}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => {
          if (event.key === "Escape" && !event.nativeEvent.isComposing) onClose();
          if (!isSendKey(event)) return;
          event.preventDefault();
          send();
        }}
        className="block field-sizing-content max-h-80 min-h-14 w-full resize-none px-1 leading-7 outline-none"
      />
      <div className="mt-2 flex items-center justify-end gap-2">
        <p className="grow px-1 text-xs text-muted">{t("thread.earlier_kept")}</p>
        <Button size="sm" onClick={onClose}>
          {t("common.cancel")}
        </Button>
        <Button size="sm" variant="primary" disabled={!canSend} onClick={send}>
          {t("common.send")}
        </Button>
      </div>
    </div>
  );
}
