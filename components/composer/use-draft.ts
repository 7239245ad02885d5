import { useEffect, useEffectEvent, useRef, useSyncExternalStore } from "react";
import { draftName, sendDraft, takeOwnerlessDraft } from "@/lib/client/saving/drafts";
import { SavedText } from "@/lib/client/saving/saved-text";
import { BLANK, joined, type Upload } from "@/lib/client/saving/typed";
import { useSavedText } from "@/lib/client/saving/use-saved-text";
import { t } from "@/lib/client/text/t";

type State = ReturnType<SavedText["state"]["get"]>;

/** Draws again only when `select` gives something else. */
function usePart<T>({ state }: SavedText, select: (state: State) => T): T {
  return useSyncExternalStore(
    state.subscribe,
    () => select(state.get()),
    () => select(state.initial),
  );
}

/**
 * The composer's text and files, which are kept for each conversation. React does not control the field, so that what
 * was typed before the page came alive is not lost and a keystroke draws nothing again.
 */
export function useDraft(conversationId: string | null, isLoaded: boolean, onProblem: (message: string) => void) {
  const fieldRef = useRef<HTMLTextAreaElement>(null);
  const saved = useSavedText(() => new SavedText(draftName(conversationId)));

  function show() {
    const field = fieldRef.current;
    if (!field) return;
    if (field.value !== saved.value.text) field.value = saved.value.text;
    if (!("fieldSizing" in field.style)) growByHand(field);
  }

  const connect = useEffectEvent(() => {
    const field = fieldRef.current;
    if (!field) return;
    // On Back, a browser refills a field of the same name, whoever is signed in by then. The page it loads has no such name.
    field.name = "draft";
    const [kept, early] = [saved.value.text, field.value];
    if (early && early !== kept) saved.change({ text: early.startsWith(kept) ? early : kept + early });
    const cutOff = saved.dropCutOffFiles();
    if (cutOff.length > 0) onProblem(t("files.cut_off", { names: cutOff.join(", ") }));
    show();
    return saved.state.subscribe(show);
  });
  useEffect(() => connect(), []);

  useEffect(() => {
    if (saved.name !== draftName(conversationId)) saved.rename(draftName(conversationId));
    const text = isLoaded && takeOwnerlessDraft(conversationId);
    if (text) saved.change(joined({ ...BLANK, text }, saved.value));
  }, [saved, conversationId, isLoaded]);

  return {
    fieldRef,
    saved,
    isBlank: usePart(saved, ({ value }) => value.text.trim() === ""),
    conflict: usePart(saved, ({ status }) => (status.type === "conflict" ? status : null)),
    uploads: usePart(saved, ({ value }) => value.files),
    setUploads: (change: (all: Upload[]) => Upload[]) => saved.change({ files: change(saved.value.files) }),
    read: () => fieldRef.current?.value ?? "",
    onInput: () => saved.change({ text: fieldRef.current?.value ?? "" }),
    send: (store: () => Promise<void>) => sendDraft(saved, store),
  };
}

function growByHand(field: HTMLTextAreaElement) {
  field.style.height = "auto";
  field.style.height = `${field.scrollHeight}px`;
}
