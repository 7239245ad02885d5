import { useEffect } from "react";
import type { SavedText } from "@/lib/client/saving/saved-text";
import { useSavedText } from "@/lib/client/saving/use-saved-text";
import { useStore } from "@/lib/client/store";
import { warnIfUnsaved } from "./warn-if-unsaved";

/** A note or the instructions, saved as they are typed. */
export function useServerText(create: () => SavedText) {
  const text = useSavedText(create);
  useEffect(() => () => warnIfUnsaved(text), [text]);
  return { text, ...useStore(text.state) };
}
