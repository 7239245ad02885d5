import type { Action } from "@/lib/protocol/action";
import type { ConversationSummary } from "@/lib/protocol/conversation";
import { LIMITS } from "@/lib/protocol/limits";
import { publishChange } from "./conversation-changes";
import { saveDraft } from "./drafts";
import { navigate } from "./navigation";
import { pendingUndos, saveUndo } from "./pending-undos";
import { request } from "./request";
import { paths } from "./route";
import { toast, toastError, toasts } from "./toasts";

export const conversationUrl = (id: string) => `/api/conversations/${encodeURIComponent(id)}`;

type Change = Partial<Pick<ConversationSummary, "title" | "pinned" | "workspace_id">>;

export async function updateConversation(id: string, change: Change) {
  await request(conversationUrl(id), { method: "PATCH", body: change });
  publishChange(id);
}

export async function deleteConversation(id: string) {
  await request(conversationUrl(id), { method: "DELETE" });
  offerUndo(id);
}

function offerUndo(id: string) {
  const wasOpen = location.pathname === paths.chat(id);
  if (wasOpen) navigate(paths.newChat(), { replace: true });
  saveDraft(id, "");
  // By then its view has closed, and does not ask for what is gone.
  setTimeout(() => publishChange(id));
  const until = Date.now() + LIMITS.undoSeconds * 1000;
  saveUndo(id, until);
  showUndo(id, until, wasOpen);
}

/** After a reload, offers again what can still be undone. */
export function offerPendingUndos() {
  if (toasts.get().some(({ action }) => action)) return;
  for (const [id, until] of Object.entries(pendingUndos())) showUndo(id, until, true);
}

function showUndo(id: string, until: number, opensIt: boolean) {
  async function restore() {
    await request(`${conversationUrl(id)}/restore`, { method: "POST" });
    saveUndo(id, 0);
    publishChange(id);
    if (opensIt) navigate(paths.chat(id));
  }
  toast("Chat deleted", {
    seconds: (until - Date.now()) / 1000,
    onDismiss: () => saveUndo(id, 0),
    action: { label: "Undo", run: () => void restore().catch(toastError) },
  });
}

/** The page that an action opens, if it opens one. */
export function actionPath({ type, id }: Action): string | null {
  if (type === "open_note") return paths.note(id);
  if (type === "open_workspace") return paths.workspace(id);
  return type === "open_conversation" ? paths.chat(id) : null;
}

/** The server has done the action. This shows its result. */
export function followAction(action: Action) {
  const path = actionPath(action);
  if (path) navigate(path);
  else if (action.type === "delete_conversation") offerUndo(action.id);
  else publishChange(action.id);
}
