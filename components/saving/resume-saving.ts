import type { QueryClient } from "@tanstack/react-query";
import { findText, holdText } from "@/lib/client/saving/open-texts";
import { instructionsText, noteIdOf, noteText } from "@/lib/client/saving/server-texts";
import { warnIfUnsaved } from "./warn-if-unsaved";

/** Goes on saving the notes and instructions that an earlier page left unsaved, whether or not they are opened again. */
export function resumeSaving(client: QueryClient, names: string[]) {
  for (const name of names) {
    if (findText(name)) continue;
    const id = noteIdOf(name);
    const text = id ? noteText(client, id) : instructionsText(client);
    holdText(text)();
    warnIfUnsaved(text);
  }
}
