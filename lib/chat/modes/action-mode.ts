import { continueAction, planAction, type ActionPlan } from "@/lib/actions/plan-action";
import type { Store } from "@/lib/store/store";
import type { Closed, Move } from "../turn/move";
import type { TurnContext } from "../turn/turn-context";

/** Opening something is the page's part. */
async function run(store: Store, { action, createsWorkspace }: ActionPlan & { type: "run" }): Promise<void> {
  if (createsWorkspace) await store.workspaces.create(createsWorkspace, action.id);
  if (action.type === "delete_conversation") await store.conversations.remove(action.id);
  if (action.type === "rename_conversation")
    await store.conversations.update(action.id, { title: action.title, title_is_custom: 1 });
}

function toMove(plan: ActionPlan, aside = ""): Move {
  if (plan.type !== "run") return plan;
  return {
    type: "say",
    text: plan.text + aside,
    metadata: { action: plan.action },
    apply: (store) => run(store, plan),
  };
}

/** Undefined when the message is no action. */
export async function beginAction(turn: TurnContext, message: string): Promise<Move | undefined> {
  const plan = await planAction(turn, message);
  return plan && toMove(plan);
}

export async function resumeAction(turn: TurnContext, { asked, progress }: Closed): Promise<Move> {
  const answer = progress.answers.at(-1);
  if (!answer) throw new Error("An action's question closed with no answer.");
  const conditional = answer.question.type === "yes_no" && answer.text !== "Yes";
  // "Yes, after I export it" is no consent to deleting now.
  if (conditional && asked.next_action?.type === "delete_conversation") {
    return {
      type: "say",
      text: `You said “${answer.text}”, but I can only delete it right away and in full, so I haven't. Ask again when you are ready.`,
    };
  }
  const aside = conditional ? ` You said “${answer.text}”, but I can only do it right away and in full.` : "";
  return toMove(await continueAction(turn, asked, answer), aside);
}
