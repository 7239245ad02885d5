import { randomUUID } from "node:crypto";
import { advance, IDLE, type Asker, type LoopState, type Step } from "@/lib/clarification/driver";
import type { Input } from "@/lib/clarification/hear-reply";
import type { RequestEvent } from "@/lib/insights/insights-port";
import type { Clarification, Mode } from "@/lib/protocol/clarification";
import type { Part } from "@/lib/protocol/part";
import { partOf } from "@/lib/protocol/read-parts";
import { arrange, personsParts } from "@/lib/protocol/write-parts";
import { everyMode } from "../modes/every-mode";
import { modeOf, type Move } from "../move";
import { refinedTitle } from "../titles";
import type { TurnContext } from "../turn-context";
import { lookUpReply, type PageInput } from "./page-input";
import type { Plan } from "./plan";

// The page's side of the loop. The state is kept in the assistant's last message.

function moveFor({ state, effect }: Step<Move>): Plan["move"] {
  if (effect.type === "done") return effect.result;
  const parts = arrange(
    state.status === "open" ? { type: "question", clarification: state.card } : undefined,
    state.status === "invited" ? { type: "invitation", request: state.request } : undefined,
  );
  return { type: "say", text: effect.text, parts, query: effect.type === "say" ? effect.query : undefined };
}

function outcomeOf({ effect }: Step<Move>): Pick<RequestEvent & { type: "request" }, "outcome" | "kind"> {
  if (effect.type === "ask") return { outcome: "asked", kind: effect.card.kind };
  const move = effect.type === "done" ? effect.result : undefined;
  if (move?.type === "answer" && move.withheld) return { outcome: "withheld", kind: move.withheld };
  const offer = partOf(move, "offer");
  if (offer) return { outcome: "offered", kind: offer.kind };
  const kind = partOf(move, "assumed")?.kind;
  return kind ? { outcome: "assumed", kind } : { outcome: "answered" };
}

function corrections({ effect }: Step<Move>): Plan["events"] {
  const wrong = effect.type === "done" && effect.result.type === "answer" ? effect.result.corrects : undefined;
  if (!wrong) return [];
  const { assumptions, kind } = partOf(wrong, "assumed") ?? {};
  const event = { type: "corrected", kind: assumptions?.length ? kind : undefined, assumptions } as const;
  return [{ requestId: wrong.request_id ?? wrong.id, event }];
}

/** A step that begins a request, which takes the id of the user's message. */
async function newRequest(turn: TurnContext, step: Step<Move>, requestId: string) {
  const { effect } = step;
  const mode: Mode = effect.type === "done" ? modeOf(effect.result) : effect.type === "ask" ? effect.card.mode : "chat";
  const { habits, wantsQuestions } = await turn.profile();
  // Only a request that could be asked about tells anything about asking.
  const arm = mode !== "action" && wantsQuestions && turn.options.interactive_mode ? habits.arm : null;
  const event: RequestEvent = {
    type: "request",
    mode,
    arm,
    conversationId: turn.conversation.id,
    hurried: turn.wasHurried,
    ...outcomeOf(step),
  };
  return { requestId, mode, events: [...corrections(step), { requestId, event }] };
}

/** A step that goes on with the request behind `card`. */
function sameRequest(turn: TurnContext, { effect, progress }: Step<Move>, card: Clarification, requestId: string) {
  const isAnswered = effect.type === "done" && effect.result.type === "answer" && !card.tool;
  return {
    requestId,
    mode: card.mode,
    events: effect.type === "ask" ? [{ requestId, event: { type: "asked" as const, kind: effect.card.kind } }] : [],
    title: isAnswered ? refinedTitle(turn.conversation, card.original_query, progress.answers) : undefined,
  };
}

async function prepare(
  turn: TurnContext,
  input: PageInput,
  card: Clarification | undefined,
): Promise<[LoopState, Input]> {
  if (card) {
    const found = await lookUpReply(turn, card, input);
    return [{ status: "open", card: found.card }, found.input];
  }
  const request = partOf(turn.parent, "invitation")?.request;
  return [request ? { status: "invited", request } : IDLE, input];
}

/** Decides a turn, and writes nothing. `card` is the question that `input` replies to, if there is one. */
export async function planTurn(
  turn: TurnContext,
  input: PageInput,
  card?: Clarification,
  asker: Asker<Move> = everyMode(turn, input.type === "typed" ? input : { attachments: [] }),
): Promise<Plan> {
  const [userId, assistantId] = [randomUUID(), randomUUID()];
  const loop = { asker, replies: turn.deps.replies, cardId: assistantId };
  const step = await advance(loop, ...(await prepare(turn, input, card)));
  const { reply, effect, progress } = step;

  const { text = reply?.text ?? "", attachments = [] } = input.type === "typed" ? input : {};
  const user = { id: userId, parts: personsParts(text, attachments) };
  const decided = { assistantId, user, move: moveFor(step), progress };
  if (!card || !reply) return { ...decided, ...(await newRequest(turn, step, userId)) };

  const { intent, decidedBy, outcome, answers } = reply;
  const requestId = turn.parent?.request_id ?? card.id;
  const request =
    intent === "NEW_TOPIC" ? await newRequest(turn, step, userId) : sameRequest(turn, step, card, requestId);
  const event: RequestEvent = {
    type: "reply",
    kind: card.kind,
    mode: card.mode,
    intent,
    decidedBy,
    outcome,
    wayOut: effect.type === "say" && effect.remark === "way_out",
    answers: answers.slice(card.settled.length),
  };
  const read: Part = { type: "reply", clarification_id: card.id, intent, decided_by: decidedBy, outcome, answers };
  const isPause = effect.type === "say" && effect.remark === "paused";
  return {
    ...decided,
    ...request,
    user: { ...user, parts: [...user.parts, read] },
    reaction: { type: "reaction", intent, paused: isPause || undefined },
    // A tool's card says nothing about how well Askback asks, and its answers are for the tool alone.
    events: card.tool ? request.events : [{ requestId, event }, ...request.events],
  };
}
