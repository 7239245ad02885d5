import { Pencil } from "lucide-react";
import { letterOf } from "@/lib/client/civic/letter";
import { t } from "@/lib/client/text/t";
import { LIMITS } from "@/lib/protocol/limits";
import { Button } from "../ui/button";
import { cx } from "../ui/cx";
import { ErrorNotice } from "../ui/error-notice";
import { inputClass } from "../ui/field";
import { EditForm } from "./edit-form";
import { useCivicEdit, type CivicPartProps } from "./use-civic-edit";
import type { OpenEdit } from "./use-open-edits";

export function Letter({ id, draft, open: { text, set } }: CivicPartProps & { open: OpenEdit }) {
  const edit = useCivicEdit(id);
  const close = () => set(undefined);

  return (
    <div>
      <div className="flex items-center">
        <span className="grow text-xs font-medium text-muted">{t("civic.letter.label")}</span>
        <Button
          size="sm"
          variant="ghost"
          className="-my-1.5 -me-2"
          aria-label={t("civic.letter.edit")}
          onClick={() => set(text ?? letterOf(draft))}
        >
          <Pencil aria-hidden />
          {t("common.edit")}
        </Button>
      </div>
      {text === undefined ? (
        <p dir="auto" className="text-sm leading-relaxed wrap-anywhere whitespace-pre-line">
          {letterOf(draft)}
        </p>
      ) : (
        <EditForm
          text={text}
          isSaving={edit.isPending}
          onSave={(letter) => edit.mutate({ letter }, { onSuccess: close })}
          onCancel={close}
        >
          <textarea
            autoFocus
            aria-label={t("civic.letter.label")}
            dir="auto"
            rows={10}
            className={cx(inputClass, "field-sizing-content max-h-[60dvh] leading-relaxed")}
            maxLength={LIMITS.messageChars}
            value={text}
            onChange={(event) => set(event.target.value)}
          />
        </EditForm>
      )}
      <ErrorNotice error={edit.error} />
    </div>
  );
}
