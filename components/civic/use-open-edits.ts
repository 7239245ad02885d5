import { useState } from "react";
import type { CivicEdit } from "@/lib/protocol/civic-draft";

type Field = "subject_line" | "letter";
type Texts = Pick<CivicEdit, Field>;

/** A text that is being edited. `text` is undefined while its editor is closed. */
export interface OpenEdit {
  text: string | undefined;
  set: (text: string | undefined) => void;
}

/** What is typed and not yet saved. The whole result holds it, because Accept, Copy and the email draft use it too. */
export function useOpenEdits() {
  const [open, setOpen] = useState<Texts>({});
  const filled = Object.entries(open).flatMap(([field, text]) => (text?.trim() ? [[field, text.trim()]] : []));
  return {
    typed: Object.fromEntries(filled) as Texts,
    of: (field: Field): OpenEdit => ({
      text: open[field],
      set: (text) => setOpen((now) => ({ ...now, [field]: text })),
    }),
    /** Leaves the editors open if more was typed since this was drawn, as it can be while a save is on its way. */
    close: () => setOpen((now) => (now === open ? {} : now)),
  };
}
