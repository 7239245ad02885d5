import { Pencil, RefreshCw } from "lucide-react";
import { useState } from "react";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { inputClass } from "../ui/field";
import { useCivicEdit, type CivicPartProps } from "./use-civic-edit";

const LONGEST = 80;

export function SubjectLine({ id, draft }: CivicPartProps) {
  const edit = useCivicEdit(id);
  const [text, setText] = useState<string | null>(null);

  return (
    <div className="flex flex-col gap-1">
      <div className="flex flex-wrap items-center">
        <span className="grow text-xs font-medium text-muted">Subject line</span>
        <div className="-my-1 -me-2 flex">
          <Button
            size="sm"
            variant="ghost"
            aria-label="Edit the subject line"
            onClick={() => setText(draft.subject_line)}
          >
            <Pencil aria-hidden />
            Edit
          </Button>
          <Button
            size="sm"
            variant="ghost"
            busy={edit.isPending && text === null}
            onClick={() => edit.mutate({ another: true }, { onSuccess: () => setText(null) })}
          >
            <RefreshCw aria-hidden />
            Try another
          </Button>
        </div>
      </div>
      {text === null ? (
        <h2 dir="auto" aria-live="polite" className="text-lg leading-snug font-semibold wrap-anywhere">
          {draft.subject_line}
        </h2>
      ) : (
        <form
          className="mt-1 flex flex-wrap items-center justify-end gap-2"
          onSubmit={(event) => {
            event.preventDefault();
            edit.mutate({ subject_line: text.trim() }, { onSuccess: () => setText(null) });
          }}
        >
          <input
            autoFocus
            aria-label="Subject line"
            dir="auto"
            className={inputClass}
            maxLength={LONGEST}
            value={text}
            onChange={(event) => setText(event.target.value)}
            onKeyDown={({ key }) => key === "Escape" && setText(null)}
          />
          <span className="grow text-xs text-muted tabular-nums">
            {text.length} / {LONGEST}
          </span>
          <Button size="sm" onClick={() => setText(null)}>
            Cancel
          </Button>
          <Button size="sm" type="submit" variant="primary" busy={edit.isPending} disabled={!text.trim()}>
            Save
          </Button>
        </form>
      )}
      <ErrorNotice error={edit.error} />
    </div>
  );
}
