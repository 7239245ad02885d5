import { useState } from "react";
import { allCopies } from "@/lib/client/saving/local-copies";
import { discardTexts } from "@/lib/client/saving/open-texts";
import { noteName } from "@/lib/client/saving/server-texts";
import { joined } from "@/lib/client/saving/typed";
import { t } from "@/lib/client/text/t";
import { TypedPreview } from "../saving/typed-preview";
import { Button } from "../ui/button";
import { EmptyState } from "../ui/empty-state";
import { useCopy } from "../ui/use-copy";

/** A note can be deleted elsewhere while it is being written in. What was not saved is then given back here. */
export function MissingNote({ id }: { id: string }) {
  const [copies, setCopies] = useState(() => allCopies().filter(({ name }) => name === noteName(id)));
  const { copied, copy } = useCopy();
  if (copies.length === 0) return <EmptyState title={t("note.gone")} text={t("common.maybe_deleted")} />;

  const unsaved = copies.map(({ value }) => value).reduce(joined);
  function discard() {
    discardTexts(noteName(id));
    setCopies([]);
  }

  return (
    <div className="flex flex-col gap-3">
      <h1 className="text-2xl font-semibold tracking-tight">{t("note.deleted")}</h1>
      <p className="text-sm text-muted">{t("note.still_held")}</p>
      <TypedPreview label={t("note.unsaved_text")} value={unsaved} />
      <div className="flex gap-2">
        <Button variant="primary" onClick={() => copy(unsaved.text)}>
          {copied ? t("common.copied") : t("note.copy_text")}
        </Button>
        <Button onClick={discard}>{t("note.discard")}</Button>
      </div>
    </div>
  );
}
