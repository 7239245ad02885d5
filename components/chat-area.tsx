import { Activity, useEffect, useMemo, useRef, useState } from "react";
import { ApiError } from "@/lib/client/api-error";
import { t } from "@/lib/client/text/t";
import { useSearchHit } from "@/lib/client/thread/use-search-hit";
import { useThread } from "@/lib/client/thread/use-thread";
import { useToolsOff } from "@/lib/client/tools";
import type { Attachment } from "@/lib/protocol/attachment";
import { cardLabels } from "@/lib/protocol/card-labels";
import type { ChatRequest } from "@/lib/protocol/chat";
import type { Clarification } from "@/lib/protocol/clarification";
import type { ConversationMode } from "@/lib/protocol/conversation";
import { cardOf } from "@/lib/protocol/read-parts";
import { Composer, type ComposerHandle } from "./composer/composer";
import { focusComposer } from "./composer/focus-composer";
import { ModelBanner } from "./model/model-banner";
import { ModelFootnote } from "./model/model-footnote";
import { Announcer } from "./thread/announcer";
import { ChatBar } from "./thread/chat-bar";
import { createThreadActions, previewOf, ThreadActionsContext } from "./thread/thread-actions";
import { ThreadFailure } from "./thread/thread-failure";
import { preloadMessages, Thread } from "./thread/thread-on-demand";
import { Welcome } from "./thread/welcome";
import { Loading } from "./ui/loading";

interface Props {
  /** Null for a new chat. Only the first value counts: give another conversation another `key`. */
  conversationId: string | null;
  workspaceId?: string;
}

export function ChatArea({ conversationId, workspaceId }: Props) {
  const { session, state, finished } = useThread(conversationId);
  const { load, conversation, messages, turn } = state;
  const { hit, isSeeking } = useSearchHit(session, load.status === "ready");
  const [newMode, setNewMode] = useState<ConversationMode>("chat");
  const switches = useToolsOff(conversation);
  const composer = useRef<ComposerHandle>(null);
  const actions = useMemo(() => createThreadActions(session, focusComposer), [session]);
  useEffect(() => {
    if (conversationId) preloadMessages();
  }, [conversationId]);

  const last = messages.at(-1);
  const pendingClarification = cardOf(last) ?? null;
  const mode = conversation?.mode ?? newMode;

  function send(text: string, attachments: Attachment[]) {
    const request: ChatRequest = {
      message: text,
      ...(conversation ? { conversation_id: conversation.id } : { mode, workspace_id: workspaceId }),
      ...(!conversation && switches.toolsOff.length > 0 && { tools_off: switches.toolsOff }),
      ...(attachments.length > 0 && { attachment_ids: attachments.map(({ id }) => id) }),
      ...(pendingClarification && typedReply(pendingClarification, text)),
    };
    return session.startTurn("/api/chat", request, previewOf(text, attachments));
  }

  const isEmpty = messages.length === 0 && turn.status === "idle";
  const isGone = load.status === "failed" && load.error instanceof ApiError && load.error.status === 404;
  return (
    <ThreadActionsContext value={actions}>
      {/* React hydrates what is in an Activity after the rest, so the composer does not wait for it. */}
      <Activity>
        <ChatBar
          {...switches}
          conversation={conversation}
          workspaceId={conversation ? conversation.workspace_id : workspaceId}
        />
      </Activity>
      {(load.status === "loading" || isSeeking) && <Loading />}
      {load.status === "failed" && (
        <ThreadFailure error={load.error} isGone={isGone} onRetry={() => session.refresh()} />
      )}
      {load.status === "ready" &&
        !isSeeking &&
        (isEmpty ? (
          <Activity>
            <Welcome
              mode={mode}
              onModeChange={conversation ? undefined : setNewMode}
              onPick={(text) => composer.current?.sendExample(text)}
            />
          </Activity>
        ) : (
          <Thread messages={messages} turn={turn} hit={hit} />
        ))}
      <div hidden={isGone} className="mx-auto flex w-full max-w-3xl shrink-0 flex-col gap-2 px-3 pb-2 sm:px-4">
        <Activity>
          <ModelBanner />
        </Activity>
        <Composer
          ref={composer}
          conversationId={conversation?.id ?? conversationId}
          placeholder={placeholderFor(mode, pendingClarification)}
          status={load.status !== "ready" ? "loading" : turn.status === "idle" ? "ready" : "answering"}
          onSend={send}
          onStop={actions.stop}
        />
        <Activity>
          <ModelFootnote />
        </Activity>
      </div>
      <Announcer message={finished} />
    </ThreadActionsContext>
  );
}

const typedReply = ({ id, original_query }: Clarification, text: string): ChatRequest => ({
  is_clarification_response: true,
  clarification_response: text,
  original_query,
  clarification_id: id,
});

function placeholderFor(mode: ConversationMode, pendingClarification: Clarification | null): string {
  if (pendingClarification) return cardLabels(pendingClarification).own_words;
  return mode === "civic" ? t("composer.describe") : t("composer.ask");
}
