import { AppError } from "@/lib/protocol/app-error";
import type { Answer, Clarification, Outcome } from "@/lib/protocol/clarification";
import type { ReplyIntent } from "@/lib/protocol/question";
import { rulesFor } from "./card-rules";
import type { Query } from "./explain/answer-query";
import { cancellationText, invitationText, remarkText } from "./explain/remark-text";
import { hearReply, type Heard, type Input } from "./hear-reply";
import { isPhrase } from "./locales/phrases";
import { NO_PROGRESS, openCard, type Progress, type Proposal } from "./open-card";
import { questionText } from "./question-text";
import { reduce, type Remark, type Transition } from "./reducer";
import type { ReplyReader } from "./replies/reply";

/** One request gets at most this many cards. */
const MAX_ROUNDS = 2;
/** A message as long as this stands alone, even just after "neither". */
const MAX_OWN_WORDS_CHARS = 300;

/** Plain data, so that it can be stored, sent, or worked out again from a transcript. */
export type LoopState =
  | { status: "idle" }
  | { status: "open"; card: Clarification }
  /** The person said "neither", and was asked what they meant by `request`. */
  | { status: "invited"; request: string };

export const IDLE: LoopState = { status: "idle" };

/** A message that is no reply to a card. */
export interface NewRequest {
  text: string;
  /** The earlier request that it puts in the person's own words. Nothing more is asked about it. */
  restates?: string;
  /** Someone may be in danger, so it is answered at once. */
  urgent?: boolean;
}

/** A card that has just been answered or skipped. `answers` are those of every round. */
export interface ClosedCard {
  card: Clarification;
  answers: Answer[];
  skipped: boolean;
  hasRoundsLeft: boolean;
}

export interface Ask {
  type: "ask";
  proposal: Proposal;
}

/** A mode that may ask questions. It returns either a card or its result, and the driver handles the replies. */
export interface Asker<Result> {
  begin(request: NewRequest): Promise<Ask | Result>;
  resume(closed: ClosedCard): Promise<Ask | Result>;
}

/** What the caller does next. */
export type Effect<Result> =
  | { type: "ask"; text: string; card: Clarification }
  /** With a `query`, a language model can say better than `text`. */
  | { type: "say"; text: string; remark?: Remark["key"]; query?: Query }
  | { type: "done"; result: Result };

export interface Step<Result> {
  state: LoopState;
  effect: Effect<Result>;
  progress: Progress;
  /** How the input was taken, if a card was open. `outcome` is null while the card stays open. */
  reply?: { text: string; intent: ReplyIntent; decidedBy: string; outcome: Outcome | null; answers: Answer[] };
}

export interface Loop<Result> {
  asker: Asker<Result>;
  replies: Pick<ReplyReader, "readCard">;
  /** For a card, if this step opens one. */
  cardId: string;
}

function follow<Result extends object>(decision: Ask | Result, cardId: string, progress: Progress): Step<Result> {
  if (!("proposal" in decision)) return { state: IDLE, effect: { type: "done", result: decision }, progress };
  const card = openCard(cardId, decision.proposal, progress);
  return {
    state: { status: "open", card },
    effect: { type: "ask", text: questionText(card.questions), card },
    progress,
  };
}

function remarkOn(card: Clarification, remark: Remark, words: string): Effect<never> {
  const isSpecific = remark.key === "explanation" && !isPhrase("meta", words);
  const text = remarkText(card, remark, isSpecific);
  // An action is explained from the card's own text and never by a model, which could misstate what it will do.
  const query = isSpecific && rulesFor(card).mayGuess ? { card, words, help: text } : undefined;
  return { type: "say", text, remark: remark.key, query };
}

async function carryOut<Result extends object>(
  { asker, cardId }: Loop<Result>,
  card: Clarification,
  { text, urgent }: Heard,
  next: Transition,
  progress: Progress,
): Promise<Step<Result>> {
  switch (next.effect) {
    case "say":
      return { state: { status: "open", card: next.card }, effect: remarkOn(next.card, next.remark, text), progress };
    case "cancel": {
      // A tool's call ends, but the answer that made it goes on.
      if (card.tool)
        return follow(await asker.resume({ card, answers: [], skipped: true, hasRoundsLeft: false }), cardId, progress);
      const state: LoopState = next.invite ? { status: "invited", request: card.original_query } : IDLE;
      return {
        state,
        effect: { type: "say", text: (next.invite ? invitationText : cancellationText)(card) },
        progress,
      };
    }
    case "continue": {
      const skipped = next.outcome === "skipped";
      const closed = { card, answers: next.answers, skipped, hasRoundsLeft: !skipped && card.round < MAX_ROUNDS };
      return follow(await asker.resume(closed), cardId, progress);
    }
    case "new_topic":
      return follow(await asker.begin({ text, urgent }), cardId, NO_PROGRESS);
  }
}

/** The one loop. It takes the state and what the person did, and gives the next state and what to do. */
export async function advance<Result extends object>(
  loop: Loop<Result>,
  state: LoopState,
  input: Input,
): Promise<Step<Result>> {
  if (state.status !== "open") {
    if (input.type !== "typed") throw new AppError("question_closed", "No question is open, so none can be answered.");
    const { text } = input;
    const restates = state.status === "invited" && text.length <= MAX_OWN_WORDS_CHARS ? state.request : undefined;
    return follow(await loop.asker.begin({ text, restates }), loop.cardId, NO_PROGRESS);
  }

  const { card } = state;
  const heard = await hearReply(card, input, loop.replies);
  const next = reduce(card, heard.event, rulesFor(card));
  const answers = next.effect === "continue" ? next.answers : (next.effect === "say" ? next.card : card).settled;
  const outcome = next.effect === "say" ? null : next.outcome;
  return {
    ...(await carryOut(loop, card, heard, next, { rounds: card.round, answers })),
    reply: { text: heard.text, intent: next.intent, decidedBy: heard.decidedBy, outcome, answers },
  };
}
