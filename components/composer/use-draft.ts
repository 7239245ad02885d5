import { useEffect, useEffectEvent, useRef, useState } from "react";
import { readDraft, saveDraft } from "@/lib/client/drafts";

/**
 * The composer's text, which is kept for each conversation. The field holds it, not React, so that what was typed
 * before the page came alive is not lost and a keystroke draws nothing again.
 */
export function useDraft(conversationId: string | null) {
  const fieldRef = useRef<HTMLTextAreaElement>(null);
  const savedUnder = useRef(conversationId);
  const [isBlank, setBlank] = useState(true);

  const read = () => fieldRef.current?.value ?? "";

  function onChanged() {
    const field = fieldRef.current;
    if (!field) return;
    setBlank(field.value.trim() === "");
    if (!("fieldSizing" in field.style)) growByHand(field);
  }

  function write(text: string) {
    if (fieldRef.current) fieldRef.current.value = text;
    onChanged();
  }

  const save = () => saveDraft(savedUnder.current, read());

  const restore = useEffectEvent(() => {
    const [saved, typed] = [readDraft(conversationId), read()];
    write(typed.startsWith(saved) ? typed : saved + typed);
  });
  useEffect(() => restore(), []);

  // A new chat has got its id.
  useEffect(() => {
    if (savedUnder.current === conversationId) return;
    saveDraft(savedUnder.current, "");
    savedUnder.current = conversationId;
    saveDraft(conversationId, fieldRef.current?.value ?? "");
  }, [conversationId]);

  return { fieldRef, isBlank, read, write, save, onChanged };
}

function growByHand(field: HTMLTextAreaElement) {
  field.style.height = "auto";
  field.style.height = `${field.scrollHeight}px`;
}
