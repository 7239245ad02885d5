import type { Query } from "@/lib/clarification/explain/answer-query";
import type { Progress } from "@/lib/clarification/open-card";
import type { RequestEvent } from "@/lib/insights/insights-port";
import type { Mode } from "@/lib/protocol/clarification";
import type { Part, PartOf } from "@/lib/protocol/part";
import type { Move } from "../move";

/** The loop's own words. With a `query`, the language model writes them instead. */
export interface Say {
  type: "say";
  text: string;
  parts: Part[];
  query?: Query;
}

/** A turn that is decided, and not yet stored. */
export interface Plan {
  /** Left out when an answer is only written again. */
  user?: { id: string; parts: Part[] };
  /** The id of the assistant's message, and so of any card that it opens. */
  assistantId: string;
  requestId: string;
  mode: Mode;
  move: Move | Say;
  /** Given when the user's message was read as a reply to a card. */
  reaction?: PartOf<"reaction">;
  progress: Progress;
  /** A better title, now that the first request is understood. */
  title?: string;
  /** Recorded once the turn is stored. */
  events: { requestId: string; event: RequestEvent }[];
}
