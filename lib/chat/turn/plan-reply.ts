import { randomUUID } from "node:crypto";
import { cancellation } from "@/lib/clarification/explain";
import type { Progress } from "@/lib/clarification/proposal";
import { reduce, type Step } from "@/lib/clarification/reducer";
import type { RequestEvent } from "@/lib/insights/insights-port";
import type { Answer, Clarification } from "@/lib/protocol/clarification";
import { resumeAction } from "../modes/action-mode";
import { resumeChat } from "../modes/chat-mode";
import { resumeCivic } from "../modes/civic-mode";
import { refinedTitle } from "../titles";
import type { Move, Plan } from "./move";
import { planRequest, type Typed } from "./plan-request";
import { readReply, type ReplyInput } from "./read-reply";
import type { TurnContext } from "./turn-context";

type SameTopic = Exclude<Step, { effect: "new_topic" }>;

const RESUME = { chat: resumeChat, civic: resumeCivic, action: resumeAction };

function answersAfter(open: Clarification, step: Step): Answer[] {
  if (step.effect === "continue") return step.answers;
  return step.effect === "say" ? step.open.settled : open.settled;
}

async function moveAfter(turn: TurnContext, open: Clarification, step: SameTopic, progress: Progress): Promise<Move> {
  switch (step.effect) {
    case "say":
      return { type: "say", text: step.text, metadata: { clarification: step.open } };
    case "cancel":
      return {
        type: "say",
        text: cancellation(open, step.invite),
        metadata: step.invite ? { invites_words_on: open.original_query } : {},
      };
    case "continue":
      return RESUME[open.mode](turn, { asked: open, progress, skipped: step.outcome === "skipped" });
  }
}

async function carryOn(turn: TurnContext, open: Clarification, step: SameTopic, requestId: string) {
  const progress = { rounds: open.round, answers: answersAfter(open, step) };
  const move = await moveAfter(turn, open, step, progress);
  const events =
    move.type === "ask" ? [{ requestId, event: { type: "asked" as const, kind: move.proposal.kind } }] : [];
  const title =
    move.type === "answer" ? refinedTitle(turn.conversation, open.original_query, progress.answers) : undefined;
  return { requestId, mode: open.mode, move, progress, title, events };
}

/** A reply to the question that `turn.parent` asks: read it, reduce it, and hand a closed card back to its mode. */
export async function planReply(turn: TurnContext, asked: Clarification, input: ReplyInput): Promise<Plan> {
  const { open, text, reply, decidedBy } = await readReply(turn.deps, asked, input);
  const step = reduce(open, reply);
  const requestId = turn.parent?.metadata.request_id ?? open.id;
  const typed: Typed = input.type === "typed" ? input : { text, attachments: [] };
  const plan: Plan =
    step.effect === "new_topic" ? await planRequest(turn, typed) : await carryOn(turn, open, step, requestId);

  const { intent } = step;
  const outcome = step.effect === "say" ? null : step.outcome;
  const answers = answersAfter(open, step).slice(open.settled.length);
  const wayOut = step.effect === "say" && step.open.last === "way_out";
  const event: RequestEvent = {
    type: "reply",
    kind: open.kind,
    mode: open.mode,
    intent,
    decidedBy,
    outcome,
    wayOut,
    answers,
  };
  const metadata = {
    ...(typed.attachments.length > 0 && { attachments: typed.attachments }),
    reply: { clarification_id: open.id, intent, decided_by: decidedBy, outcome, answers: answersAfter(open, step) },
  };
  return {
    ...plan,
    user: { id: plan.user?.id ?? randomUUID(), content: text, metadata },
    events: [{ requestId, event }, ...plan.events],
  };
}
