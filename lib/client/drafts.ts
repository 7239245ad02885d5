import { readLocal, removeLocal, writeLocal } from "./local-storage";

const key = (conversationId: string | null) => `askback:draft:${conversationId ?? "new"}`;

export const readDraft = (conversationId: string | null) => readLocal(key(conversationId)) ?? "";

export const saveDraft = (conversationId: string | null, text: string) => writeLocal(key(conversationId), text);

export const forgetDrafts = () => removeLocal(key(""));
