import { useState } from "react";

const PAGE = 24;

/** Only the newest messages are drawn at first, so a thread of any length opens at once. `first` is where they begin. */
export function useWindow(length: number) {
  const lastPage = Math.max(0, length - PAGE);
  const [drawn, setDrawn] = useState({ first: lastPage, length });
  if (drawn.length !== length) {
    // Moving to another version can bring in thousands of messages at a stroke.
    const hasLeapt = length - drawn.length > PAGE * 2;
    setDrawn({ first: hasLeapt ? lastPage : Math.min(drawn.first, lastPage), length });
  }
  return { first: drawn.first, showMore: () => setDrawn({ first: Math.max(0, drawn.first - PAGE), length }) };
}
