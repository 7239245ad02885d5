import { useEffect, useState } from "react";
import { findText, holdText } from "./open-texts";
import type { SavedText } from "./saved-text";

/** Shows a text for as long as the component lives. If it is still open from an earlier visit, that one is used. */
export function useSavedText(create: () => SavedText): SavedText {
  const [text] = useState(() => {
    const fresh = create();
    return findText(fresh.name) ?? fresh;
  });
  useEffect(() => {
    const release = holdText(text);
    return () => {
      text.leave();
      release();
    };
  }, [text]);
  return text;
}
