import type { Clarification, ClickedAnswers } from "@/lib/protocol/clarification";
import { rulesFor } from "./card-rules";
import { clickedReply } from "./clicked-reply";
import { isConsent } from "./locales/phrases";
import { wordingFor } from "./locales/wording";
import type { CardEvent } from "./reducer";
import type { CardReply, Reading, ReplyReader } from "./replies/reply";
import { ALWAYS, chosenShortcut } from "./shortcuts";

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
  // A plain yes was matched by rule earlier, so any yes that gets here is too indirect to count as consent.
  const { needsConsent, takesCondition } = rulesFor(card);
  const lacksConsent = reply.intent === "YES" && (needsConsent || (reply.condition && !takesCondition));
  return lacksConsent ? { intent: "UNCLEAR", because: "needs_consent" } : { ...reply, span };
}

/** A number, an address or a path, alone. */
const isBareValue = (text: string) => /^\S*[^\s?？]$/.test(text.trim()) && /[\p{Nd}@/]/u.test(text);

/** Turns a click or typed words into an event for the reducer. */
export async function hearReply(
  card: Clarification,
  input: Input,
  replies: Pick<ReplyReader, "readCard">,
): Promise<Heard> {
  const { questions, locale, original_query: request } = card;
  if (input.type === "skip")
    return { text: wordingFor(locale).card.skip, event: { intent: "SKIP" }, decidedBy: "click" };
  const shortcut = chosenShortcut(card, input);
  if (shortcut) {
    const intent = shortcut.value === ALWAYS ? "YES" : "OPTION_SELECTED";
    const heard =
      input.type === "typed"
        ? { text: input.text, decidedBy: "exact_label" }
        : { text: shortcut.label, decidedBy: "click" };
    return { ...heard, event: { intent, given: {}, shortcut } };
  }
  if (input.type === "click") {
    const event = clickedReply(questions, input.answers);
    return { text: clickText(card, event), event, decidedBy: "click" };
  }

  const { text, files = [] } = input;
  if (files.length > 0) return { text, event: withFiles(card, text, files), decidedBy: "attachment" };
  const { needsConsent, takesBareValue, trustsLanguageModel: useLlm } = rulesFor(card);
  if (needsConsent && isConsent(text, locale)) return { text, event: { intent: "YES" }, decidedBy: "consent" };
  const [field] = questions;
  if (takesBareValue && field?.type === "open" && isBareValue(text))
    return { text, event: { intent: "ANSWERED", given: { [field.id]: { text } } }, decidedBy: "bare_value" };
  const reading = input.reading ?? (await replies.readCard({ questions, text, request, useLlm }));
  return { text, event: eventFor(card, reading), decidedBy: reading.decidedBy, urgent: reading.urgent };
}
