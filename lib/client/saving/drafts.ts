import { readLocal, writeLocal } from "../local-storage";
import { newCopyKey, writeCopy } from "./local-copies";
import { holdText } from "./open-texts";
import type { SavedText } from "./saved-text";
import { BLANK, joined } from "./typed";

const PREFIX = "draft/";

export const draftName = (conversationId: string | null) => PREFIX + (conversationId ?? "new");

export const isDraft = ({ name }: { name: string }) => name.startsWith(PREFIX);

/** Empties the draft for the next message. What it held stays in the browser until `send` has stored it, or comes back. */
export async function sendDraft(draft: SavedText, send: () => Promise<void>): Promise<void> {
  const message = draft.value;
  const key = newCopyKey();
  const release = holdText(draft);
  writeCopy(key, draft.name, { value: message, version: "", sent: null });
  draft.change(BLANK);
  try {
    await send();
  } catch (error) {
    draft.change(joined(message, draft.value));
    throw error;
  } finally {
    writeLocal(key, "");
    release();
  }
}

/**
 * Release 0.1.0 kept drafts under no account. Call this only once the conversation has loaded, which shows whose it is.
 * A new chat's draft could be anyone's, so with accounts on it is dropped.
 */
export function takeOwnerlessDraft(conversationId: string | null): string {
  const key = `askback:draft:${conversationId ?? "new"}`;
  const text = readLocal(key) ?? "";
  writeLocal(key, "");
  return conversationId || document.documentElement.dataset.auth === "local" ? text : "";
}
