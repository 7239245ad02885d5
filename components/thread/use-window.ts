import { useCallback, useState } from "react";
import type { Message } from "@/lib/protocol/message";

const PAGE = 24;

/**
 * Only a page of messages is drawn at first, so a thread of any length opens at once. That is the newest page, or the one
 * around `matchId`. The drawn messages run from `first` up to `end`.
 */
export function useWindow(messages: Message[], matchId?: string) {
  const { length } = messages;
  const topId = messages[0]?.id;
  const lastPage = Math.max(0, length - PAGE);
  const indexOf = (wanted?: string) => (wanted ? messages.findIndex(({ id }) => id === wanted) : -1);
  const [drawn, setDrawn] = useState(() => {
    const match = indexOf(matchId);
    const first = match < 0 ? lastPage : Math.min(Math.max(0, match - PAGE / 2), lastPage);
    /** `hiddenId` is the first of the later messages that are not drawn. */
    return { first, length, topId, hiddenId: messages[first + PAGE]?.id };
  });
  const hiddenFrom = indexOf(drawn.hiddenId);
  const end = hiddenFrom < 0 ? length : hiddenFrom;

  const hasLostEnd = drawn.hiddenId !== undefined && hiddenFrom < 0;
  if (drawn.length !== length || drawn.topId !== topId || hasLostEnd) {
    const addedAbove = Math.max(0, indexOf(drawn.topId));
    // Moving to another version can bring in many messages at a stroke.
    const hasLeapt = hasLostEnd || (hiddenFrom < 0 && length - addedAbove - drawn.length > PAGE * 2);
    const first = hasLeapt ? lastPage : Math.min(drawn.first + addedAbove, lastPage);
    setDrawn({ first, length, topId, hiddenId: hasLostEnd ? undefined : drawn.hiddenId });
  }

  const showLatest = useCallback(
    () =>
      setDrawn((now) => (now.hiddenId ? { ...now, first: Math.max(0, now.length - PAGE), hiddenId: undefined } : now)),
    [],
  );
  return {
    first: drawn.first,
    end,
    showMore: () => setDrawn((now) => ({ ...now, first: Math.max(0, now.first - PAGE) })),
    showLater: () => setDrawn((now) => ({ ...now, hiddenId: messages[end + PAGE]?.id })),
    showLatest,
  };
}
