import { Check, Copy, Mail } from "lucide-react";
import { letterOf, letterText } from "@/lib/client/civic/letter";
import { letterLink } from "@/lib/client/civic/letter-link";
import { t } from "@/lib/client/text/t";
import { Button, buttonClass } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { Notice } from "../ui/notice";
import { useCopy } from "../ui/use-copy";
import { MissingAddresses } from "./missing-addresses";
import { useCivicEdit, type CivicPartProps } from "./use-civic-edit";
import type { useOpenEdits } from "./use-open-edits";

/** Each acts on what is on the screen, and so saves any edit that is still open. */
export function ResultActions({ id, draft, edits }: CivicPartProps & { edits: ReturnType<typeof useOpenEdits> }) {
  const edit = useCivicEdit(id);
  const { copied, copy } = useCopy();
  const shown = { ...draft, ...edits.typed };
  const link = letterLink(shown, navigator.userAgent);
  const isUnsaved = shown.subject_line !== draft.subject_line || letterOf(shown) !== letterOf(draft);
  const isAccepted = draft.accepted && !isUnsaved;
  const save = (accepted?: boolean) => {
    if (isUnsaved || accepted !== undefined) edit.mutate({ ...edits.typed, accepted }, { onSuccess: edits.close });
  };

  return (
    <div>
      <div className="flex flex-wrap gap-2">
        <Button
          variant={isAccepted ? "secondary" : "primary"}
          aria-pressed={isAccepted}
          busy={edit.isPending && edit.variables.accepted !== undefined}
          onClick={() => save(!isAccepted)}
        >
          {isAccepted && <Check className="text-accent" aria-hidden />}
          {isAccepted ? t("civic.accepted") : t("civic.accept")}
        </Button>
        <Button
          onClick={() => {
            copy(letterText(shown));
            save();
          }}
        >
          {copied ? <Check aria-hidden /> : <Copy aria-hidden />}
          {copied ? t("common.copied") : t("civic.copy")}
        </Button>
        <a href={link.href} className={buttonClass()} onClick={() => save()}>
          <Mail aria-hidden />
          {t("civic.email.open")}
        </a>
      </div>
      <ErrorNotice error={edit.error} />
      {link.shortened && <Notice>{t("civic.letter.too_long")}</Notice>}
      <MissingAddresses draft={draft} />
      <p className="text-xs text-muted">{t("civic.sends_nothing")}</p>
    </div>
  );
}
