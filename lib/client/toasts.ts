import { errorMessage } from "./api-error";
import { createStore } from "./store";

export interface Toast {
  id: number;
  text: string;
  tone?: "error";
  /** How long it stays, if that matters. */
  seconds?: number;
  action?: { label: string; run: () => void };
  /** Called when the person closes it. */
  onDismiss?: () => void;
}

/** One with a button is never pushed out by a later one, since that may be the only way to undo something. */
const MOST_PLAIN = 3;
let lastId = 0;

export const toasts = createStore<Toast[]>([]);

export function toast(text: string, options: Omit<Toast, "id" | "text"> = {}) {
  // Two deletions can read the same, and each needs its own Undo.
  const others = toasts.get().filter((shown) => shown.action !== undefined || shown.text !== text);
  const all = [...others, { id: ++lastId, text, ...options }];
  const pushedOut = all.filter(({ action }) => !action).slice(0, -MOST_PLAIN);
  toasts.set(all.filter((each) => !pushedOut.includes(each)));
}

export const toastError = (error: unknown) => toast(errorMessage(error), { tone: "error" });

export const dismissToast = (id: number) => toasts.set(toasts.get().filter((shown) => shown.id !== id));
