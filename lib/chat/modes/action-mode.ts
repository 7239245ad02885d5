import { continueAction, planAction, type ActionPlan } from "@/lib/actions/plan-action";
import type { Ask, ClosedCard } from "@/lib/clarification/driver";
import { arrange } from "@/lib/protocol/write-parts";
import type { Store } from "@/lib/store/store";
import type { Move } from "../move";
import type { TurnContext } from "../turn-context";

/** The browser does the opening, so the server has nothing to run. */
async function run(store: Store, { action, createsWorkspace, fact }: ActionPlan & { type: "act" }): Promise<void> {
  if (createsWorkspace) await store.workspaces.create(createsWorkspace, action?.id);
  if (fact) await (fact.value === null ? store.facts.forget(fact.key) : store.facts.remember(fact.key, fact.value));
  if (action?.type === "delete_conversation") await store.conversations.remove(action.id);
  if (action?.type === "rename_conversation")
    await store.conversations.update(action.id, { title: action.title, title_is_custom: 1 });
}

function toMove(plan: ActionPlan): Ask | Move {
  if (plan.type === "ask") return plan;
  const parts = arrange(plan.action && { type: "action", action: plan.action });
  return { type: "act", text: plan.text, parts, apply: (store) => run(store, plan) };
}

/** Undefined when the message is no action. */
export async function beginAction(turn: TurnContext, message: string): Promise<Ask | Move | undefined> {
  const plan = await planAction(turn, message);
  return plan && toMove(plan);
}

export async function resumeAction(turn: TurnContext, { card, answers }: ClosedCard): Promise<Ask | Move> {
  const answer = answers.at(-1);
  if (!answer) throw new Error("An action's question closed with no answer.");
  return toMove(await continueAction(turn, card, answer));
}
