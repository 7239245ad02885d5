import type { Answer, Clarification } from "@/lib/protocol/clarification";
import type { ToolCall } from "@/lib/protocol/part";
import { cardOf, partsOf } from "@/lib/protocol/read-parts";
import type { ChatTask } from "@/lib/protocol/task";
import type { StoredMessage } from "@/lib/store/rows";
import type { Tool } from "@/lib/tools/tool";
import { toolSteps } from "../../prompt/tool-steps";
import type { AnswerJob } from "../answer-job";
import type { Draft } from "../draft";

/** What every part of the step loop works with. */
export interface StepScene extends AnswerJob {
  task: ChatTask;
  draft: Draft;
  /** The request's messages, from the person's first to the one before the draft. */
  earlier: StoredMessage[];
  /** By the name that the model uses. */
  tools: Map<string, Tool>;
}

/** The request's place in the tree. Its retries, changed choices and edits all share it. */
export const slotOf = ({ earlier }: StepScene) => earlier[0]?.parent_id ?? "first";

/** Every call of this request on this branch, as it now stands. */
export const callsOf = ({ earlier, draft }: StepScene): ToolCall[] =>
  toolSteps([...earlier, draft.message]).flatMap(({ calls }) => calls.map(({ words: _, ...call }) => call));

/** Adds a call at the end of the text so far, or changes it where it stands. */
export function showCall(draft: Draft, call: ToolCall): void {
  const index = draft.message.parts.findIndex((part) => part.type === "tool_call" && part.id === call.id);
  if (index < 0) draft.add(call);
  else draft.revise((parts) => parts.with(index, call));
}

/** A closed card. There are no `answers` if it was skipped or refused. */
export interface CardReply {
  card: Clarification;
  answers: Answer[];
}

/** How the person closed the card that `call` waits on. */
export function replyTo({ earlier }: StepScene, call: ToolCall): CardReply | undefined {
  if (call.status !== "waiting") return undefined;
  const card = cardOf(earlier.findLast((message) => partsOf(message, "tool_call").some(({ id }) => id === call.id)));
  const reply = earlier
    .flatMap((message) => partsOf(message, "reply"))
    .findLast(({ clarification_id }) => clarification_id === card?.id);
  return card && { card, answers: reply?.answers.slice(card.settled.length) ?? [] };
}
