import { currentText } from "./current-text";
import { formatMessage, type Values } from "./format-message";
import type { TextKey } from "./screen-text";

/** A message from `locales`, in the page's language. Call it in a component or a handler, and not as a module loads. */
export const t = (key: TextKey, values?: Values): string => formatMessage(currentText(), key, values);

/** Sentences in a row. Chinese and Japanese put no space between them. */
export const sentences = (...all: (string | false | null | undefined)[]): string =>
  all.filter(Boolean).join(t("format.sentence_gap"));

/** For a key that ends in an id from the server, which may be one that has no message. */
export const tIfKnown = (key: string): string | undefined =>
  Object.hasOwn(currentText().messages, key) ? t(key as TextKey) : undefined;
