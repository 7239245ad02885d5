import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { t } from "@/lib/client/text/t";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { ErrorNotice } from "./error-notice";

interface Props {
  title: string;
  submitLabel: string;
  canSubmit?: boolean;
  onSubmit: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** It closes when `onSubmit` succeeds, and otherwise shows why it did not. */
export function FormDialog({ title, submitLabel, canSubmit = true, onSubmit, onClose, children }: Props) {
  const submit = useMutation({ mutationFn: onSubmit, onSuccess: onClose, meta: { inline: true } });
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          submit.mutate();
        }}
      >
        {children}
        <ErrorNotice error={submit.error} />
        <div className="flex justify-end gap-2">
          <Button onClick={onClose}>{t("common.cancel")}</Button>
          <Button type="submit" variant="primary" busy={submit.isPending} disabled={!canSubmit}>
            {submitLabel}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
