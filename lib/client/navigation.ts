import { useSyncExternalStore } from "react";
import { parseRoute } from "./route";
import { createStore, useStore } from "./store";

/** Each visit gets a fresh view. `from` is the path of the visit before it. */
const visits = createStore<{ count: number; from: string | null }>({ count: 0, from: null });

// Passing Next's own state along keeps its router out of it: the views are all in the page, and there is nothing to fetch.

export function navigate(path: string, { replace = false } = {}) {
  const from = location.pathname;
  if (replace || path === from) history.replaceState(history.state, "", path);
  else history.pushState(history.state, "", path);
  visits.set({ count: visits.get().count + 1, from: replace ? null : from });
}

/** Gives the view on screen a new address, as when a new chat gets its id. */
export function renameVisit(path: string) {
  history.replaceState(history.state, "", path);
  visits.set({ ...visits.get() });
}

function subscribe(listener: () => void) {
  const onPop = () => visits.set({ count: visits.get().count + 1, from: null });
  addEventListener("popstate", onPop);
  const unsubscribe = visits.subscribe(listener);
  return () => {
    removeEventListener("popstate", onPop);
    unsubscribe();
  };
}

export function useVisit(serverPath: string) {
  const path = useSyncExternalStore(
    subscribe,
    () => location.pathname,
    () => serverPath,
  );
  return { ...useStore(visits), path, route: parseRoute(path) };
}
