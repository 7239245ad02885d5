import type { Progress, Proposal } from "@/lib/clarification/proposal";
import type { RequestEvent } from "@/lib/insights/insights-port";
import type { Clarification, Mode } from "@/lib/protocol/clarification";
import type { Metadata, Task } from "@/lib/protocol/message";
import type { Store } from "@/lib/store/store";

/** What the assistant does next. */
export type Move =
  | { type: "ask"; proposal: Proposal }
  /** `apply` runs in the transaction that stores the turn, so it happens exactly once. */
  | { type: "say"; text: string; metadata?: Metadata; apply?: (store: Store) => Promise<unknown> }
  /** `modelMayAsk` offers the model `ask_user`. `withheld` is the kind of question that the control arm did not get. */
  | { type: "answer"; task: Task; metadata?: Metadata; modelMayAsk?: boolean; withheld?: string };

/** A card that has just been answered or skipped. */
export interface Closed {
  asked: Clarification;
  progress: Progress;
  skipped: boolean;
}

/** A turn that is decided, and not yet stored. */
export interface Plan {
  /** Left out when an answer is only written again. */
  user?: { id: string; content: string; metadata: Metadata };
  requestId: string;
  mode: Mode;
  move: Move;
  progress: Progress;
  /** A better title, now that the first request is understood. */
  title?: string;
  /** Recorded once the turn is stored. */
  events: { requestId: string; event: RequestEvent }[];
}
