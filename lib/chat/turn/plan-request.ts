import { randomUUID } from "node:crypto";
import { NO_PROGRESS } from "@/lib/clarification/proposal";
import type { RequestEvent } from "@/lib/insights/insights-port";
import type { Attachment } from "@/lib/protocol/attachment";
import type { Mode } from "@/lib/protocol/clarification";
import type { ConversationMode } from "@/lib/protocol/conversation";
import { beginAction } from "../modes/action-mode";
import { beginChat } from "../modes/chat-mode";
import { beginCivic, isCivicFollowUp } from "../modes/civic-mode";
import type { Move, Plan } from "./move";
import type { TurnContext } from "./turn-context";

/** What a person typed. */
export interface Typed {
  text: string;
  attachments: Attachment[];
  /** In place of the conversation's own. */
  mode?: ConversationMode;
}

async function begin(turn: TurnContext, { text, attachments, mode }: Typed): Promise<[Mode, Move]> {
  const action = attachments.length === 0 ? await beginAction(turn, text) : undefined;
  if (action) return ["action", action];
  const isComplaint =
    (mode ?? turn.conversation.mode) === "civic" && text.trim() !== "" && !isCivicFollowUp(turn, text);
  return isComplaint
    ? ["civic", await beginCivic(turn, text)]
    : ["chat", await beginChat(turn, text, attachments.length > 0)];
}

function outcomeOf(move: Move): Pick<RequestEvent & { type: "request" }, "outcome" | "kind"> {
  if (move.type === "ask") return { outcome: "asked", kind: move.proposal.kind };
  if (move.type === "answer" && move.withheld) return { outcome: "withheld", kind: move.withheld };
  const kind = move.metadata?.assumed_kind;
  return kind ? { outcome: "assumed", kind } : { outcome: "answered" };
}

/** The plan for a new request whose move is known. */
export async function requestPlan(turn: TurnContext, typed: Typed, mode: Mode, move: Move): Promise<Plan> {
  const requestId = randomUUID();
  const { habits, wantsQuestions } = await turn.profile();
  // Only a request that could be asked about tells anything about asking.
  const arm = mode !== "action" && wantsQuestions && turn.options.interactive_mode ? habits.arm : null;
  const metadata = typed.attachments.length > 0 ? { attachments: typed.attachments } : {};
  return {
    user: { id: requestId, content: typed.text, metadata },
    requestId,
    mode,
    move,
    progress: NO_PROGRESS,
    events: [
      {
        requestId,
        event: { type: "request", mode, arm, conversationId: turn.conversation.id, ...outcomeOf(move) },
      },
    ],
  };
}

/** A message with no question open goes to a mode: an action, a complaint, or chat. */
export async function planRequest(turn: TurnContext, typed: Typed): Promise<Plan> {
  return requestPlan(turn, typed, ...(await begin(turn, typed)));
}
