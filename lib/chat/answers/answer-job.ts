import type { Progress } from "@/lib/clarification/open-card";
import type { StoredMessage } from "@/lib/store/rows";
import type { TurnContext } from "../turn-context";

/** What the writer of an answer is given. */
export interface AnswerJob {
  turn: TurnContext;
  requestId: string;
  /** This turn's user message, if it has one. The turn's history ends just before it. */
  asked: StoredMessage[];
  /** The rounds so far. Set only when the model may ask a question of its own. */
  progress: Progress | undefined;
}
