import { useEffect, useState } from "react";
import { renameVisit } from "../navigation";
import { toastError } from "../toasts";
import type { ThreadSession } from "./thread-session";

export interface SearchHit {
  messageId: string;
  query: string;
}

function hitInAddress(): SearchHit | undefined {
  const fields = new URLSearchParams(typeof location === "undefined" ? "" : location.hash.slice(1));
  const messageId = fields.get("m");
  return messageId ? { messageId, query: fields.get("q") ?? "" } : undefined;
}

/** Brings in the message that a search result points to. `hit` is given once that has ended. */
export function useSearchHit(session: ThreadSession, isLoaded: boolean) {
  const [wanted] = useState(hitInAddress);
  const [hasEnded, setEnded] = useState(false);
  useEffect(() => {
    if (!wanted || !isLoaded) return;
    // A reload must not take the person back to this branch.
    renameVisit(location.pathname);
    void session
      .reach(wanted.messageId)
      .catch(toastError)
      .finally(() => setEnded(true));
  }, [session, wanted, isLoaded]);
  return { hit: hasEnded ? wanted : undefined, isSeeking: isLoaded && wanted !== undefined && !hasEnded };
}
