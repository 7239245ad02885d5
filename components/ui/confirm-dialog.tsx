import { useMutation } from "@tanstack/react-query";
import { t } from "@/lib/client/text/t";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { ErrorNotice } from "./error-notice";

interface Props {
  title: string;
  text: string;
  confirmLabel: string;
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
}

/** Asks before something that cannot be undone. */
export function ConfirmDialog({ title, text, confirmLabel, onConfirm, onClose }: Props) {
  const confirm = useMutation({ mutationFn: onConfirm, onSuccess: onClose, meta: { inline: true } });
  return (
    <Dialog title={title} onClose={onClose}>
      <p className="text-sm text-muted">{text}</p>
      <ErrorNotice error={confirm.error} />
      <div className="flex justify-end gap-2">
        <Button onClick={onClose}>{t("common.cancel")}</Button>
        <Button variant="danger" busy={confirm.isPending} onClick={() => confirm.mutate()}>
          {confirmLabel}
        </Button>
      </div>
    </Dialog>
  );
}
