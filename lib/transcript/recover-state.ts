import { invitationText } from "@/lib/clarification/explain/remark-text";
import { NO_PROGRESS, openCard } from "@/lib/clarification/open-card";
import { questionText } from "@/lib/clarification/question-text";
import type { CardReply, Reading } from "@/lib/clarification/replies/reply";
import { textAt } from "./messages";
import { parsePlainQuestion } from "./plain-question";
import { NOTHING_OPEN, stepTranscript, type Transcript, type TranscriptState } from "./step-transcript";

/** How many questions and explanations in a row are replayed. */
const MAX_REPLAYED = 30;

const readAs = (reply: CardReply, paused?: true): Reading<CardReply> => ({ reply, paused, decidedBy: "transcript" });
const EXPLAINED = readAs({ intent: "META" });
/** Every reading that leaves a card open. */
const STAYING = [
  EXPLAINED,
  readAs({ intent: "UNCLEAR" }),
  readAs({ intent: "UNCLEAR" }, true),
  readAs({ intent: "YES" }),
];

/** A reading that is only being tried must not cost a detection. */
const nothingMissing: Transcript["detect"] = () => Promise.resolve({ outcome: "answer", score: 0, reasons: [] });

const sameText = (a: string, b: string) => a.replace(/\s+/g, " ").trim() === b.replace(/\s+/g, " ").trim();

/** The state after the user message at `index`. The person saw what was said back, so that decides how it was read. */
async function replay(transcript: Transcript, before: TranscriptState, index: number): Promise<TranscriptState> {
  const said = textAt(transcript.messages, index + 1);
  const shown = parsePlainQuestion(said);
  if (!shown) return NOTHING_OPEN;
  const messages = transcript.messages.slice(0, index + 1);
  const step = (readCard: Transcript["replies"]["readCard"], detect = transcript.detect) =>
    stepTranscript({ messages, detect, replies: { readCard } }, before);

  const card = before.loop.status === "open" ? before.loop.card : undefined;
  const staying = card
    ? await Promise.all(STAYING.map((reading) => step(() => Promise.resolve(reading), nothingMissing)))
    : [];
  const repeated = staying.find((each) => each.type === "say" && sameText(each.text + each.footer, said));
  if (repeated) return repeated.state;
  // A model's explanation cannot be written again, but the same question follows it.
  const explained = staying[STAYING.indexOf(EXPLAINED)];
  if (card && explained && shown.question.question.endsWith(`\n\n${questionText(card.questions)}`))
    return explained.state;

  const asRead = await step((input) => transcript.replies.readCard({ ...input, useLlm: false }));
  if (asRead.type === "say" && sameText(asRead.text + asRead.footer, said)) return asRead.state;
  // An earlier release may have explained it in other words.
  if (explained && asRead.reply?.outcome === null) return explained.state;

  // The detector would no longer ask in this way, so the card is taken from its text.
  const goesOn = card !== undefined && asRead.reply?.outcome === "answered";
  const start = goesOn ? before.start : index;
  const { question, locale } = shown;
  const proposal = { kind: "recovered", original_query: textAt(messages, start), questions: [question], fallback: [] };
  const progress = goesOn ? { rounds: card.round, answers: asRead.reply?.answers ?? [] } : NO_PROGRESS;
  const recovered = openCard("", { mode: "chat", locale, ...proposal }, progress);
  return { start, loop: { status: "open", card: recovered } };
}

/** The indexes of the user messages that got a card in an unbroken run, which ends just before `end`. */
function askedBefore({ messages }: Transcript, end: number): number[] {
  const run: number[] = [];
  for (let at = end - 2; messages[at]?.role === "user" && messages[at + 1]?.role === "assistant"; at -= 2) {
    if (!parsePlainQuestion(textAt(messages, at + 1))) break;
    run.push(at);
  }
  return run.reverse();
}

/** "Neither" closed the card, and the last thing said invites the person's own words on one of the run's requests. */
function recoverInvitation(transcript: Transcript, last: number): TranscriptState | undefined {
  const { messages } = transcript;
  const locale = parsePlainQuestion(textAt(messages, last - 3))?.locale;
  const start = askedBefore(transcript, last - 2)
    .slice(-MAX_REPLAYED)
    .findLast((at) =>
      sameText(invitationText({ original_query: textAt(messages, at), locale }), textAt(messages, last - 1)),
    );
  return start === undefined ? undefined : { start, loop: { status: "invited", request: textAt(messages, start) } };
}

/** Works the loop's state out again from a transcript, by replaying the cards at its end through the driver. */
export async function recoverState(transcript: Transcript): Promise<TranscriptState> {
  const last = transcript.messages.length - 1;
  const [first, ...rest] = askedBefore(transcript, last);
  if (first === undefined) return recoverInvitation(transcript, last) ?? NOTHING_OPEN;
  let state = NOTHING_OPEN;
  for (const index of [first, ...rest.slice(-MAX_REPLAYED)]) state = await replay(transcript, state, index);
  return state;
}
