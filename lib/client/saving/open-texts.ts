import { allCopies, removeCopy } from "./local-copies";
import type { SavedText } from "./saved-text";

interface Entry {
  views: number;
  unsubscribe: () => void;
}

/** The texts that are on screen or still being saved. One outlives its view, so that leaving stops no retry or upload. */
const open = new Map<SavedText, Entry>();

export const openTexts = () => [...open.keys()];

export const findText = (name: string) => openTexts().find((text) => text.name === name);

export const isShown = (text: SavedText) => Boolean(open.get(text)?.views);

const onHide = () => openTexts().forEach((text) => text.leave());
const onOnline = () => openTexts().forEach((text) => void text.save());
const onUnload = (event: Event) => openTexts().some((text) => text.isAtRisk) && event.preventDefault();

function close(text: SavedText) {
  open.get(text)?.unsubscribe();
  open.delete(text);
}

/** Keeps a text open until the function that it returns is called, and after that for as long as it has work to do. */
export function holdText(text: SavedText): () => void {
  const closeIfDone = () => open.get(text)?.views === 0 && !text.isBusy && close(text);
  const entry = open.get(text) ?? { views: 0, unsubscribe: text.state.subscribe(closeIfDone) };
  entry.views++;
  if (!open.has(text)) {
    open.set(text, entry);
    text.recover();
  }
  // Adding the same listener again does nothing.
  addEventListener("pagehide", onHide);
  addEventListener("online", onOnline);
  addEventListener("beforeunload", onUnload);
  return () => {
    entry.views--;
    closeIfDone();
  };
}

/** Gives up one text, or with no name all of this account's. */
export function discardTexts(name?: string) {
  const isMeant = (each: { name: string }) => name === undefined || each.name === name;
  for (const text of openTexts().filter(isMeant)) {
    text.discard();
    close(text);
  }
  allCopies().filter(isMeant).forEach(removeCopy);
}
