import type { Progress } from "@/lib/clarification/open-card";
import type { Mode } from "@/lib/protocol/clarification";
import type { Part } from "@/lib/protocol/part";
import type { Task } from "@/lib/protocol/task";
import type { StoredMessage } from "@/lib/store/rows";
import type { Store } from "@/lib/store/store";

/** What a mode does when it has nothing to ask. `parts` go in its message, beside the text. */
export type Move =
  /** `apply` runs in the transaction that stores the turn, so it happens exactly once. */
  | { type: "act"; text: string; parts: Part[]; apply?: (store: Store) => Promise<unknown> }
  /**
   * `modelMayAsk` offers the model `ask_user`. `withheld` is the kind of question that the control arm did not get.
   * `corrects` is an earlier answer that this one puts right.
   */
  | {
      type: "answer";
      task: Task;
      parts: Part[];
      modelMayAsk?: boolean;
      /** The request's rounds of questions, when the card that closed was a tool's and so not one of them. */
      progress?: Progress;
      withheld?: string;
      corrects?: StoredMessage;
    };

export const modeOf = (move: Move): Mode => (move.type === "act" ? "action" : move.task.mode);
