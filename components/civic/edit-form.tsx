import type { ReactNode } from "react";
import { t } from "@/lib/client/text/t";
import { Button } from "../ui/button";

interface Props {
  text: string;
  isSaving: boolean;
  onSave: (text: string) => void;
  onCancel: () => void;
  /** The field that holds the text. */
  children: ReactNode;
}

/** An open edit of the subject line or the letter. Blank text cannot be saved. */
export function EditForm({ text, isSaving, onSave, onCancel, children }: Props) {
  return (
    <form
      className="mt-1 flex flex-wrap items-center justify-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        onSave(text.trim());
      }}
    >
      {children}
      <Button size="sm" onClick={onCancel}>
        {t("common.cancel")}
      </Button>
      <Button size="sm" type="submit" variant="primary" busy={isSaving} disabled={!text.trim()}>
        {t("common.save")}
      </Button>
    </form>
  );
}
