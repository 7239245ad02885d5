import { ArrowDown } from "lucide-react";
import { useLayoutEffect, type MouseEvent } from "react";
import { flushSync } from "react-dom";
import { findCards } from "@/lib/client/thread/find-cards";
import type { TurnProgress } from "@/lib/client/thread/thread-reducer";
import type { Message } from "@/lib/protocol/message";
import { IconButton } from "../ui/icon-button";
import { LoadMore } from "../ui/load-more";
import { AssistantMessage } from "./assistant-message";
import { useThreadActions } from "./thread-actions";
import { TurnStatus } from "./turn-status";
import { useFollowScroll } from "./use-follow-scroll";
import { useWindow } from "./use-window";
import { UserMessage } from "./user-message";

/** A card gives way to the next at once, so the second half of a double click could choose what nobody has seen. */
function ignoreSecondClick(event: MouseEvent) {
  if (event.detail > 1 && event.target instanceof Element && event.target.closest("fieldset button"))
    event.stopPropagation();
}

export function Thread({ messages, turn }: { messages: Message[]; turn: TurnProgress }) {
  const { viewRef, isAway, follow } = useFollowScroll();
  const { first, showMore } = useWindow(messages);
  const { loadEarlier } = useThreadActions();
  const shown = messages.slice(first);
  const cards = findCards(shown);
  const isBusy = turn.status !== "idle";

  const isSending = turn.status === "sending";
  useLayoutEffect(() => {
    if (isSending && messages.length > 0) follow();
  }, [isSending, messages.length, follow]);

  function showEarlier() {
    const view = viewRef.current;
    if (!view) return;
    const fromEnd = view.scrollHeight - view.scrollTop;
    flushSync(showMore);
    view.scrollTo({ top: view.scrollHeight - fromEnd });
  }

  return (
    <div className="relative flex min-h-0 grow flex-col">
      <div
        ref={viewRef}
        role="region"
        aria-label="Messages"
        tabIndex={0}
        onClickCapture={ignoreSecondClick}
        className="relative grow overflow-x-hidden overflow-y-auto -outline-offset-2 sm:[scrollbar-gutter:stable_both-edges]"
      >
        <div className="mx-auto flex w-full max-w-3xl flex-col gap-3 px-4 pt-4 pb-8 sm:px-6">
          {(first > 0 || messages[0]?.parent_id) && (
            <LoadMore onLoad={first > 0 ? showEarlier : () => loadEarlier(showEarlier)}>Show earlier messages</LoadMore>
          )}
          {shown.map((message, index) =>
            message.role === "user" ? (
              <UserMessage key={message.id} message={message} isBusy={isBusy} />
            ) : (
              <AssistantMessage
                key={message.id}
                message={message}
                cardStatus={cards.get(message.id)?.status}
                cardAnswers={cards.get(message.id)?.answers}
                isLast={index === shown.length - 1}
                isBusy={isBusy}
              />
            ),
          )}
          {isSending && turn.preview && <UserMessage message={turn.preview} isBusy />}
          <TurnStatus turn={turn} />
        </div>
      </div>
      <div className="pointer-events-none absolute inset-x-3 top-0 h-4 bg-linear-to-b from-page" />
      <div className="pointer-events-none absolute inset-x-3 bottom-0 h-6 bg-linear-to-t from-page" />
      {isAway && (
        <IconButton
          icon={ArrowDown}
          label="Jump to the latest message"
          className="absolute bottom-3 left-1/2 -translate-x-1/2 rounded-full! border bg-raised shadow-card"
          onClick={follow}
        />
      )}
    </div>
  );
}
