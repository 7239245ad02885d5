import type { Answer } from "@/lib/protocol/clarification";
import { shorten } from "@/lib/protocol/shorten";

export const MAX_TITLE_CHARS = 60;
const OPENING =
  /^(?:(?:hi|hello|hey)(?: there)?[,!.]? )?(?:please |(?:can|could|would) you (?:please )?|i(?: need| want|'d like) you to )?/i;

/** A title from the first message's own words. It needs no model, so it never delays an answer. */
export function titleFor(message: string): string {
  const line = shorten(message.replace(/```\w*|[#*`]{2,}/g, " "), 300);
  const body = line.replace(OPENING, "");
  const text = body.length >= 12 && body !== line ? body.charAt(0).toUpperCase() + body.slice(1) : line;
  const sentenceEnd = text.slice(20).search(/[.?!] |[。？！]/);
  return shorten(sentenceEnd < 0 ? text : text.slice(0, sentenceEnd + 21), MAX_TITLE_CHARS) || "New chat";
}

/**
 * "Mercury" becomes "Mercury — The planet", unless the person or an earlier request has named the conversation. When a
 * choice `isChanged`, the new one takes the old one's place.
 */
export function refinedTitle(
  conversation: { title: string; title_is_custom?: number },
  query: string,
  [answer]: Answer[],
  isChanged = false,
) {
  const plain = titleFor(query);
  const isOurs = conversation.title === plain || (isChanged && conversation.title.startsWith(`${plain} — `));
  if (!isOurs || conversation.title_is_custom) return undefined;
  const refined = answer && `${plain} — ${(answer.span ?? answer.text).trim()}`;
  const title = refined && refined.length <= MAX_TITLE_CHARS && !refined.includes("\n") ? refined : plain;
  return title === conversation.title ? undefined : title;
}
