import type { Clarification, ClickedAnswers } from "@/lib/protocol/clarification";
import { rulesFor } from "./card-rules";
import { clickedReply } from "./clicked-reply";
import { isConsent } from "./locales/phrases";
import { wordingFor } from "./locales/wording";
import type { CardEvent } from "./reducer";
import type { CardReply, Reading, ReplyReader } from "./replies/reply";

export interface TypedInput {
  type: "typed";
  text: string;
  /** The names of the files that came with it. */
  files?: string[];
  /** Given when whoever asked knows exactly what the words mean, as with the title of a note. */
  reading?: Reading<CardReply>;
}

/** What a person did. */
export type Input = TypedInput | { type: "click"; answers: ClickedAnswers } | { type: "skip" };

export interface Heard {
  /** The reply as a thread shows it. */
  text: string;
  event: CardEvent;
  decidedBy: string;
  urgent?: true;
}

function clickText({ questions, locale }: Clarification, reply: CardReply): string {
  if (!("given" in reply)) return wordingFor(locale).card[reply.intent === "YES" ? "yes" : "no"];
  const parts = questions.flatMap(({ id, options }) => {
    const given = reply.given[id];
    if (!given) return [];
    return "text" in given
      ? given.text
      : options.filter((_, index) => given.selected.includes(index)).map(({ label }) => label);
  });
  return parts.join("; ");
}

/** A file answers any question that a language model will read. Elsewhere it starts something new. */
function withFiles(card: Clarification, text: string, files: string[]): CardEvent {
  if (!rulesFor(card).takesAnything) return { intent: "NEW_TOPIC" };
  const words = text.trim() || wordingFor(card.locale).say("prompt.see_files", { files: files.join(", ") });
  return { intent: "ANSWERED", given: Object.fromEntries(card.questions.map(({ id }) => [id, { text: words }])) };
}

function eventFor(card: Clarification, { reply, urgent, paused, span }: Reading<CardReply>): CardEvent {
  if (urgent) return { intent: "NEW_TOPIC" };
  if (paused) return { intent: "UNCLEAR", because: "paused" };
  // A plain yes never gets this far, so any other yes falls short.
  const lacksConsent = reply.intent === "YES" && rulesFor(card).needsConsent;
  return lacksConsent ? { intent: "UNCLEAR", because: "needs_consent" } : { ...reply, span };
}

/** Turns a click or typed words into an event for the reducer. */
export async function hearReply(
  card: Clarification,
  input: Input,
  replies: Pick<ReplyReader, "readCard">,
): Promise<Heard> {
  const { questions, locale, original_query: request } = card;
  if (input.type === "skip")
    return { text: wordingFor(locale).card.skip, event: { intent: "SKIP" }, decidedBy: "click" };
  if (input.type === "click") {
    const event = clickedReply(questions, input.answers);
    return { text: clickText(card, event), event, decidedBy: "click" };
  }

  const { text, files = [] } = input;
  if (files.length > 0) return { text, event: withFiles(card, text, files), decidedBy: "attachment" };
  if (rulesFor(card).needsConsent && isConsent(text, locale))
    return { text, event: { intent: "YES" }, decidedBy: "consent" };
  const reading = input.reading ?? (await replies.readCard({ questions, text, request, useLlm: true }));
  return { text, event: eventFor(card, reading), decidedBy: reading.decidedBy, urgent: reading.urgent };
}
