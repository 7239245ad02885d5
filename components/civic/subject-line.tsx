import { Pencil, RefreshCw } from "lucide-react";
import { t } from "@/lib/client/text/t";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { inputClass } from "../ui/field";
import { Spinner } from "../ui/spinner";
import { EditForm } from "./edit-form";
import { useCivicEdit, type CivicPartProps } from "./use-civic-edit";
import { useModelWording } from "./use-model-wording";
import type { OpenEdit } from "./use-open-edits";

const LONGEST = 80;

export function SubjectLine({ id, draft, open: { text, set: setText } }: CivicPartProps & { open: OpenEdit }) {
  const edit = useCivicEdit(id);
  const isWording = useModelWording({ id, draft });
  const close = () => setText(undefined);

  return (
    <div className="flex flex-col gap-1">
      <div className="flex flex-wrap items-center">
        <span className="flex grow items-center gap-1.5 text-xs font-medium text-muted">
          {t("civic.subject.label")}
          {isWording && (
            <span role="status" title={t("civic.subject.wording")} className="flex *:size-3">
              <Spinner />
              <span className="sr-only">{t("civic.subject.wording")}</span>
            </span>
          )}
        </span>
        <div className="-my-1 -me-2 flex">
          <Button
            size="sm"
            variant="ghost"
            aria-label={t("civic.subject.edit")}
            onClick={() => setText(text ?? draft.subject_line)}
          >
            <Pencil aria-hidden />
            {t("common.edit")}
          </Button>
          <Button
            size="sm"
            variant="ghost"
            busy={edit.isPending && text === undefined}
            onClick={() => edit.mutate({ another: true }, { onSuccess: close })}
          >
            <RefreshCw aria-hidden />
            {t("civic.subject.another")}
          </Button>
        </div>
      </div>
      {text === undefined ? (
        <h2 dir="auto" aria-live="polite" className="text-lg leading-snug font-semibold wrap-anywhere">
          {draft.subject_line}
        </h2>
      ) : (
        <EditForm
          text={text}
          isSaving={edit.isPending}
          onSave={(subject_line) => edit.mutate({ subject_line }, { onSuccess: close })}
          onCancel={close}
        >
          <input
            autoFocus
            aria-label={t("civic.subject.label")}
            dir="auto"
            className={inputClass}
            maxLength={LONGEST}
            value={text}
            onChange={(event) => setText(event.target.value)}
            onKeyDown={({ key }) => key === "Escape" && close()}
          />
          <span className="grow text-xs text-muted tabular-nums">
            {text.length} / {LONGEST}
          </span>
        </EditForm>
      )}
      <ErrorNotice error={edit.error} />
    </div>
  );
}
