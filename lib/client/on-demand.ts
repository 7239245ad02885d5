import { createElement, useEffect, type ComponentType } from "react";
import { createStore, useStore } from "./store";
import { t } from "./text/t";
import { toast } from "./toasts";

/** Code that is fetched when it is first wanted. Unlike `React.lazy`, it shows the moment it arrives. */
export function onDemand<T>(fetchCode: () => Promise<T>) {
  const loaded = createStore<T | null>(null);
  let started = false;

  function preload() {
    if (started) return;
    started = true;
    fetchCode().then(loaded.set, () => {
      started = false;
      toast(t("error.part_not_loaded"), {
        tone: "error",
        action: { label: t("common.reload"), run: () => location.reload() },
      });
    });
  }

  function useLoaded(wanted = true): T | null {
    useEffect(() => {
      if (wanted) preload();
    }, [wanted]);
    return useStore(loaded);
  }

  return { preload, useLoaded };
}

export function viewOnDemand<P extends object>(
  fetchView: () => Promise<ComponentType<P>>,
  Fallback?: ComponentType<NoInfer<P>>,
) {
  const { preload, useLoaded } = onDemand(fetchView);
  function View(props: P) {
    const view = useLoaded() ?? Fallback;
    return view ? createElement(view, props) : null;
  }
  return Object.assign(View, { preload });
}
