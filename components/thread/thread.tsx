import { ArrowDown } from "lucide-react";
import { useEffect, useLayoutEffect, type MouseEvent } from "react";
import { flushSync } from "react-dom";
import { t } from "@/lib/client/text/t";
import { findCards } from "@/lib/client/thread/find-cards";
import type { TurnProgress } from "@/lib/client/thread/thread-reducer";
import type { SearchHit } from "@/lib/client/thread/use-search-hit";
import { toastError } from "@/lib/client/toasts";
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

interface Props {
  messages: Message[];
  turn: TurnProgress;
  /** Where to open, if not at the end. */
  hit?: SearchHit;
}

export function Thread({ messages, turn, hit }: Props) {
  const { viewRef, isAway, follow } = useFollowScroll(messages.some(({ id }) => id === hit?.messageId));
  const { first, end, showMore, showLater, showLatest } = useWindow(messages, hit?.messageId);
  const { loadEarlier } = useThreadActions();
  const shown = messages.slice(first, end);
  const hasLater = end < messages.length;
  // The message after a card says how it was closed.
  const cards = findCards(messages.slice(first, end + 1));
  const isBusy = turn.status !== "idle";

  const isSending = turn.status === "sending";
  useLayoutEffect(() => {
    if (!isSending || messages.length === 0) return;
    showLatest();
    follow();
  }, [isSending, messages.length, follow, showLatest]);

  useEffect(() => {
    const view = viewRef.current;
    if (!hit || !view) return;
    const showing = new AbortController();
    import("./show-match").then(({ showMatch }) => showMatch(view, hit, showing.signal), toastError);
    return () => showing.abort();
  }, [hit, viewRef]);

  function jumpToLatest() {
    flushSync(showLatest);
    follow();
  }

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
        aria-label={t("thread.label")}
        tabIndex={0}
        onClickCapture={ignoreSecondClick}
        className="relative grow overflow-x-hidden overflow-y-auto -outline-offset-2 sm:[scrollbar-gutter:stable_both-edges]"
      >
        <div className="mx-auto flex w-full max-w-3xl flex-col gap-3 px-4 pt-4 pb-8 sm:px-6">
          {(first > 0 || messages[0]?.parent_id) && (
            <LoadMore onLoad={first > 0 ? showEarlier : () => loadEarlier(showEarlier)}>{t("thread.earlier")}</LoadMore>
          )}
          {shown.map((message, index) =>
            message.role === "user" ? (
              <UserMessage key={message.id} message={message} isBusy={isBusy} isMatch={message.id === hit?.messageId} />
            ) : (
              <AssistantMessage
                key={message.id}
                message={message}
                cardStatus={cards.get(message.id)?.status}
                cardAnswers={cards.get(message.id)?.answers}
                isLast={!hasLater && index === shown.length - 1}
                isBusy={isBusy}
              />
            ),
          )}
          {hasLater && (
            <div data-later className="flex flex-col">
              <LoadMore onLoad={showLater}>{t("thread.later")}</LoadMore>
            </div>
          )}
          {isSending && turn.preview && <UserMessage message={turn.preview} isBusy />}
          <TurnStatus turn={turn} />
        </div>
      </div>
      <div className="pointer-events-none absolute inset-x-3 top-0 h-4 bg-linear-to-b from-page" />
      <div className="pointer-events-none absolute inset-x-3 bottom-0 h-6 bg-linear-to-t from-page" />
      {(isAway || hasLater) && (
        <IconButton
          icon={ArrowDown}
          label={t("thread.latest")}
          className="absolute bottom-3 left-1/2 -translate-x-1/2 rounded-full! border bg-raised shadow-card"
          onClick={jumpToLatest}
        />
      )}
    </div>
  );
}
