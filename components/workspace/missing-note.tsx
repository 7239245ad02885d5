import { useState } from "react";
import { allCopies } from "@/lib/client/saving/local-copies";
import { discardTexts } from "@/lib/client/saving/open-texts";
import { noteName } from "@/lib/client/saving/server-texts";
import { joined } from "@/lib/client/saving/typed";
import { TypedPreview } from "../saving/typed-preview";
import { Button } from "../ui/button";
import { EmptyState } from "../ui/empty-state";
import { useCopy } from "../ui/use-copy";

/** A note can be deleted elsewhere while it is being written in. What was not saved is then given back here. */
export function MissingNote({ id }: { id: string }) {
  const [copies, setCopies] = useState(() => allCopies().filter(({ name }) => name === noteName(id)));
  const { copied, copy } = useCopy();
  if (copies.length === 0)
    return <EmptyState title="This note is not here" text="It may have been deleted, or the link may be wrong." />;

  const unsaved = copies.map(({ value }) => value).reduce(joined);
  function discard() {
    discardTexts(noteName(id));
    setCopies([]);
  }

  return (
    <div className="flex flex-col gap-3">
      <h1 className="text-2xl font-semibold tracking-tight">This note was deleted</h1>
      <p className="text-sm text-muted">This browser still holds changes that were not saved to it.</p>
      <TypedPreview label="Your unsaved text" value={unsaved} />
      <div className="flex gap-2">
        <Button variant="primary" onClick={() => copy(unsaved.text)}>
          {copied ? "Copied" : "Copy the text"}
        </Button>
        <Button onClick={discard}>Discard it</Button>
      </div>
    </div>
  );
}
