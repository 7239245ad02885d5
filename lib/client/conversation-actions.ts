import type { Action } from "@/lib/protocol/action";
import type { ConversationSummary } from "@/lib/protocol/conversation";
import { LIMITS } from "@/lib/protocol/limits";
import { shorten } from "@/lib/protocol/shorten";
import { publishChange } from "./conversation-changes";
import { navigate } from "./navigation";
import { pendingUndos, removeUndo, saveUndo, type PendingUndo } from "./pending-undos";
import { request } from "./request";
import { paths } from "./route";
import { draftName } from "./saving/drafts";
import { discardTexts } from "./saving/open-texts";
import { t } from "./text/t";
import { toast, toastError, toasts } from "./toasts";

const TITLE_CHARS = 40;

export const conversationUrl = (id: string) => `/api/conversations/${encodeURIComponent(id)}`;

type Change = Partial<Pick<ConversationSummary, "title" | "pinned" | "workspace_id" | "tools_off">>;

export async function updateConversation(id: string, change: Change) {
  await request(conversationUrl(id), { method: "PATCH", body: change });
  publishChange(id);
}

export async function deleteConversation(id: string, title: string) {
  await request(conversationUrl(id), { method: "DELETE" });
  offerUndo(id, title);
}

function offerUndo(id: string, title: string) {
  const wasOpen = location.pathname === paths.chat(id);
  if (wasOpen) navigate(paths.newChat(), { replace: true });
  // By then its view has closed, and does not ask for what is gone.
  setTimeout(() => publishChange(id));
  const undo = { id, title: shorten(title, TITLE_CHARS), until: Date.now() + LIMITS.undoSeconds * 1000 };
  saveUndo(undo);
  showUndo(undo, wasOpen);
}

/** Until now the chat's draft was kept, so that Undo would bring that back too. */
function forgetDeleted(id: string) {
  if (pendingUndos().some((undo) => undo.id === id)) discardTexts(draftName(id));
  removeUndo(id);
}

/** After a reload, offers again what can still be undone. */
export function offerPendingUndos() {
  if (toasts.get().some(({ action }) => action)) return;
  for (const undo of pendingUndos()) {
    if (undo.until > Date.now()) showUndo(undo, true);
    else forgetDeleted(undo.id);
  }
}

function showUndo({ id, title, until }: PendingUndo, opensIt: boolean) {
  async function restore() {
    await request(`${conversationUrl(id)}/restore`, { method: "POST" });
    removeUndo(id);
    publishChange(id);
    if (opensIt) navigate(paths.chat(id));
  }
  toast(title ? t("chat.deleted_named", { title }) : t("chat.deleted"), {
    seconds: (until - Date.now()) / 1000,
    onDismiss: () => forgetDeleted(id),
    action: { label: t("chat.undo"), run: () => void restore().catch(toastError) },
  });
}

/** The page that an action opens, if it opens one. */
export function actionPath({ type, id }: Action): string | null {
  if (type === "open_note") return paths.note(id);
  if (type === "open_workspace") return paths.workspace(id);
  return type === "open_conversation" ? paths.chat(id) : null;
}

/** The server has done the action. This shows its result. `chatTitle` is that of the chat that asked for it. */
export function followAction(action: Action, chatTitle: string) {
  const path = actionPath(action);
  if (path) navigate(path);
  else if (action.type === "delete_conversation") offerUndo(action.id, chatTitle);
  else publishChange(action.id);
}
