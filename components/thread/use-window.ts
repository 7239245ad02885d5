import { useState } from "react";
import type { Message } from "@/lib/protocol/message";

const PAGE = 24;

/** Only the newest messages are drawn at first, so a thread of any length opens at once. `first` is where they begin. */
export function useWindow(messages: Message[]) {
  const { length } = messages;
  const topId = messages[0]?.id;
  const lastPage = Math.max(0, length - PAGE);
  const [drawn, setDrawn] = useState({ first: lastPage, length, topId });
  if (drawn.length !== length || drawn.topId !== topId) {
    const addedAbove = Math.max(
      0,
      messages.findIndex(({ id }) => id === drawn.topId),
    );
    // Moving to another version can bring in many messages at a stroke.
    const hasLeapt = length - addedAbove - drawn.length > PAGE * 2;
    setDrawn({ first: hasLeapt ? lastPage : Math.min(drawn.first + addedAbove, lastPage), length, topId });
  }
  return { first: drawn.first, showMore: () => setDrawn((now) => ({ ...now, first: Math.max(0, now.first - PAGE) })) };
}
