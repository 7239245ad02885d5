import { createContext, use } from "react";
import type { ScreenText } from "./screen-text";

export const TextContext = createContext<ScreenText | null>(null);

/** A page keeps one language until it is loaded again, so in the browser the text can live outside React. */
let inBrowser: ScreenText | undefined;

export const mergeText = (known: ScreenText | null | undefined, more: ScreenText): ScreenText => ({
  ...known,
  ...more,
  messages: { ...known?.messages, ...more.messages },
});

/** Never call it on the server, where people with different languages share this module. */
export function addText(more: ScreenText) {
  inBrowser = mergeText(inBrowser, more);
}

/** On the server, screen code runs only while React renders it, so the request's text can be read from the context. */
export function currentText(): ScreenText {
  // eslint-disable-next-line react-hooks/rules-of-hooks -- `use` may be called from anything that a render calls.
  const text = inBrowser ?? use(TextContext);
  if (!text) throw new Error("Text can be shown only inside a TextProvider.");
  return text;
}
