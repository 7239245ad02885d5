import { ApiError } from "@/lib/client/api-error";
import type { SavedText, SaveStatus } from "@/lib/client/saving/saved-text";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { ConflictNotice } from "./conflict-notice";

const LABELS = { idle: "", saving: "Saving…", saved: "Saved", failed: "Not saved", conflict: "Not saved" };

export function SaveLabel({ status }: { status: SaveStatus }) {
  return (
    <p role="status" className="min-h-4 grow text-xs text-muted">
      {LABELS[status.type]}
    </p>
  );
}

/** Says why a text is not saved, and what can be done. */
export function SaveNotice({ text, status }: { text: SavedText; status: SaveStatus }) {
  if (status.type === "conflict") return <ConflictNotice text={text} conflict={status} />;
  if (status.type !== "failed") return null;
  const retry = (
    <Button size="sm" onClick={() => void text.save()}>
      Save again
    </Button>
  );
  return (
    <Notice tone="error" action={retry}>
      {status.error instanceof ApiError ? status.error.message : "Askback did not answer."}{" "}
      {text.isAtRisk
        ? "This browser has no room for a copy, so keep the page open."
        : "Your text is kept in this browser."}
      {status.retries && " Saving is tried again automatically."}
    </Notice>
  );
}
