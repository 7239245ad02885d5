import { useCallback, useLayoutEffect, useRef, useState } from "react";

const NEAR_PX = 24;
const FAR_PX = 160;

/** Keeps the end of the thread in view as it grows, until the person scrolls up. `isAtMatch` starts it away from the end. */
export function useFollowScroll(isAtMatch: boolean) {
  const viewRef = useRef<HTMLDivElement>(null);
  const following = useRef(!isAtMatch);
  const [isAway, setAway] = useState(false);

  const follow = useCallback(() => {
    following.current = true;
    viewRef.current?.scrollTo({ top: viewRef.current.scrollHeight });
  }, []);

  useLayoutEffect(() => {
    const view = viewRef.current;
    if (!view) return;
    const toEnd = () => view.scrollHeight - view.scrollTop - view.clientHeight;
    let lastTop = 0;

    const observer = new ResizeObserver(() => {
      if (following.current) {
        // A card that is taller than the view is read from its top.
        const top = view.querySelector<HTMLElement>("article:last-child:has([data-card])")?.offsetTop;
        view.scrollTo({ top: top === undefined ? view.scrollHeight : Math.max(top - NEAR_PX, view.scrollTop) });
        lastTop = view.scrollTop;
      }
      setAway(toEnd() > FAR_PX);
    });
    observer.observe(view);
    if (view.firstElementChild) observer.observe(view.firstElementChild);

    const listening = new AbortController();
    const options = { signal: listening.signal, passive: true };
    const onScroll = () => {
      if (view.scrollTop < lastTop && toEnd() > 1) following.current = false;
      else if (view.scrollTop > lastTop && toEnd() < NEAR_PX) following.current = !view.querySelector("[data-later]");
      lastTop = view.scrollTop;
      setAway(toEnd() > FAR_PX);
    };
    // What the person unfolds stays where it is.
    const onClick = ({ target }: Event) => {
      if (target instanceof Element && target.closest("summary, [aria-expanded]:not(input)")) following.current = false;
    };
    view.addEventListener("scroll", onScroll, options);
    view.addEventListener("click", onClick, options);
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, []);

  return { viewRef, isAway, follow };
}
