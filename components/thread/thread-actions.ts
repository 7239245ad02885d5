import { createContext, useContext } from "react";
import { messageUrl, type ThreadSession } from "@/lib/client/thread/thread-session";
import { toastError } from "@/lib/client/toasts";
import type { Attachment } from "@/lib/protocol/attachment";
import type { ChatRequest, ChoiceRequest } from "@/lib/protocol/chat";
import type { CivicEdit } from "@/lib/protocol/civic-draft";
import type { ClickedAnswers } from "@/lib/protocol/clarification";
import type { Message } from "@/lib/protocol/message";
import { personsParts } from "@/lib/protocol/write-parts";

export const previewOf = (text: string, attachments: Attachment[] = []): Message => ({
  id: "preview",
  parent_id: null,
  role: "user",
  status: "complete",
  request_id: null,
  mode: null,
  parts: personsParts(text, attachments),
  created_at: "",
});

/**
 * What can be done to a message. Those that return a promise leave their failure to the caller, and the rest show it.
 * `onTurn` is called when one starts an answer, which takes away the control that was used.
 */
export function createThreadActions(session: ThreadSession, onTurn: () => void) {
  const report = (work: Promise<unknown>) => void work.catch(toastError);
  function turn(path: string, body: object, preview?: Message) {
    onTurn();
    return session.startTurn(path, body, preview);
  }

  return {
    reply: (request: ChatRequest) => {
      const body = { ...request, conversation_id: session.state.get().conversation?.id };
      report(turn("/api/chat", body, request.message ? previewOf(request.message) : undefined));
    },
    regenerate: (id: string) => report(turn(`${messageUrl(id)}/regenerate`, {})),
    choose: (id: string, choice: ChoiceRequest) => report(turn(`${messageUrl(id)}/choice`, choice)),
    takeOffer: (id: string, answers: ClickedAnswers) =>
      report(session.cutShort().then(() => turn(`${messageUrl(id)}/choice`, { answers }))),
    edit: (id: string, message: string) => turn(`${messageUrl(id)}/edit`, { message }),
    stop: () => report(session.stop()),
    selectBranch: (id: string, onMoved: () => void) => report(session.selectBranch(id).then(onMoved)),
    loadEarlier: (onLoaded: () => void) => report(session.loadEarlier().then(onLoaded)),
    feedback: (id: string, body: { rating: "up" | "down" | null } | { needless: true }) =>
      report(session.changeMessage(`${messageUrl(id)}/feedback`, "POST", body)),
    editCivic: (id: string, edit: CivicEdit) => session.changeMessage(`${messageUrl(id)}/civic`, "PATCH", edit),
    workspaceId: () => session.state.get().conversation?.workspace_id ?? null,
  };
}

type ThreadActions = ReturnType<typeof createThreadActions>;

export const ThreadActionsContext = createContext<ThreadActions | null>(null);

export function useThreadActions(): ThreadActions {
  const actions = useContext(ThreadActionsContext);
  if (!actions) throw new Error("A message must be inside a ChatArea.");
  return actions;
}
