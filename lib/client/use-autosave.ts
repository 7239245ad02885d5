import { useEffect, useEffectEvent, useRef } from "react";

const PAUSE_MS = 600;

/**
 * Saves `unsaved` after a pause in typing, and when its view or the page closes. Null means that all is saved.
 * A value is tried once: if that fails, the next change tries again.
 */
export function useAutosave<T>(unsaved: T | null, save: (value: T) => void) {
  const tried = useRef<T | null>(null);
  const flush = useEffectEvent(() => {
    if (unsaved === null || unsaved === tried.current) return;
    tried.current = unsaved;
    save(unsaved);
  });

  useEffect(() => {
    const timer = setTimeout(flush, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [unsaved]);

  useEffect(() => {
    const onHide = () => flush();
    addEventListener("pagehide", onHide);
    return () => {
      removeEventListener("pagehide", onHide);
      flush();
    };
  }, []);
}
