import { ApiError } from "@/lib/client/api-error";
import type { SavedText, SaveStatus } from "@/lib/client/saving/saved-text";
import { sentences, t } from "@/lib/client/text/t";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { ConflictNotice } from "./conflict-notice";

const labels = () => ({
  idle: "",
  saving: t("saving.saving"),
  saved: t("saving.saved"),
  failed: t("saving.not_saved"),
  conflict: t("saving.not_saved"),
});

export function SaveLabel({ status }: { status: SaveStatus }) {
  return (
    <p role="status" className="min-h-4 grow text-xs text-muted">
      {labels()[status.type]}
    </p>
  );
}

/** Says why a text is not saved, and what can be done. */
export function SaveNotice({ text, status }: { text: SavedText; status: SaveStatus }) {
  if (status.type === "conflict") return <ConflictNotice text={text} conflict={status} />;
  if (status.type !== "failed") return null;
  const retry = (
    <Button size="sm" onClick={() => void text.save()}>
      {t("saving.again")}
    </Button>
  );
  return (
    <Notice tone="error" action={retry}>
      {sentences(
        status.error instanceof ApiError ? status.error.message : t("saving.no_answer"),
        t(text.isAtRisk ? "saving.at_risk" : "saving.kept"),
        status.retries && t("saving.retries"),
      )}
    </Notice>
  );
}
