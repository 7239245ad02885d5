import type { ModelEvent } from "@/lib/models/chat-model";
import { cleanText } from "@/lib/protocol/clean-text";
import { partsOf } from "@/lib/protocol/read-parts";
import { shorten } from "@/lib/protocol/shorten";
import { cite } from "./cite";
import type { Draft } from "./draft";

const MAX_URL_CHARS = 2000;

/** Adds a page that the model's own server found. It keeps the number that the text gives it, if that is free. */
export function citePage(draft: Draft, { url, title, number }: Extract<ModelEvent, { type: "source" }>): void {
  if (!/^https?:\/\//i.test(url) || url.length > MAX_URL_CHARS || !URL.canParse(url)) return;
  const { href, host } = new URL(url);
  const page = { url: href, title: cleanText(shorten(title ?? host, 200)) };
  const sources = partsOf(draft.message, "source");
  if (number === undefined || sources.some((each) => each.number === number)) cite(draft, page);
  else draft.add({ ...page, type: "source", number });
}
