import { randomUUID } from "node:crypto";
import type { Proposal } from "@/lib/clarification/proposal";
import type { Action, NextAction } from "@/lib/protocol/action";
import { isAppError } from "@/lib/protocol/app-error";
import type { Answer, Clarification } from "@/lib/protocol/clarification";
import { LIMITS } from "@/lib/protocol/limits";
import type { Question } from "@/lib/protocol/question";
import { shorten } from "@/lib/protocol/shorten";
import { askTitle, askWhich, confirmDelete, confirmWorkspace } from "./action-questions";
import { listTargets, matchTargets, type Scene, type Target } from "./find-targets";
import { parseCommand, type Command, type TargetKind } from "./parse-command";

/** Nothing is changed here. The caller runs the action in the same transaction that closes its question. */
export type ActionPlan =
  | { type: "ask"; proposal: Proposal }
  | { type: "say"; text: string }
  | { type: "run"; text: string; action: Action; createsWorkspace?: string };

const FIRST_WORKSPACE = "My notes";
const KINDS: TargetKind[] = ["note", "workspace", "conversation"];

function ask(query: string, question: Question, next_action: NextAction): ActionPlan {
  const proposal = { kind: next_action.type, original_query: query, questions: [question], fallback: [], next_action };
  return { type: "ask", proposal: { mode: "action", ...proposal } };
}

function open(kind: TargetKind, { id, title, workspace_id }: Omit<Target, "description">): ActionPlan {
  return {
    type: "run",
    text: `Opening the ${kind} “${title}”.`,
    action: { type: `open_${kind}`, id, title, workspace_id },
  };
}

function openOneOf(query: string, kind: TargetKind, targets: Target[]): ActionPlan | undefined {
  const [first] = targets;
  if (!first) return undefined;
  return targets.length === 1 ? open(kind, first) : ask(query, askWhich(kind, targets), { type: `open_${kind}` });
}

function rename({ conversation }: Scene, name: string): ActionPlan {
  const title = shorten(name, LIMITS.titleChars);
  const action: Action = { type: "rename_conversation", id: conversation.id, title };
  return { type: "run", text: `Renamed this chat to “${title}”.`, action };
}

async function planOpen(scene: Scene, query: string, { name, kind, loose }: Command & { type: "open" }) {
  // A conversation is named after its first message, so an ordinary request can easily look like one's title.
  for (const each of kind ? [kind] : KINDS.filter((other) => !loose || other !== "conversation")) {
    const share = kind ? 0 : loose || each === "conversation" ? 1 : 0.5;
    const found = matchTargets(await listTargets(scene, each, name), name, share);
    const here = found.filter((target) => target.workspace_id === scene.conversation.workspace_id);
    const plan = openOneOf(query, each, here.length > 0 ? here : found);
    if (plan) return plan;
  }
  // "Open a chat in WhatsApp" and "show me a thank-you note" are requests for the model.
  if (!kind || loose || /^(in|with|for|using|from|to)\b/i.test(name)) return undefined;
  const text = name ? `I can't find a ${kind} called “${name}”.` : `You have no ${kind} to open yet.`;
  return { type: "say", text } satisfies ActionPlan;
}

/** What to do about a message, or undefined if it is no action. */
export async function planAction(scene: Scene, message: string): Promise<ActionPlan | undefined> {
  const command = parseCommand(message);
  switch (command?.type) {
    case "show_notes": {
      const current = (await listTargets(scene, "workspace")).find(({ id }) => id === scene.conversation.workspace_id);
      return current ? open("workspace", current) : ask(message, confirmWorkspace, { type: "open_workspace" });
    }
    case "delete":
      return ask(message, confirmDelete, { type: "delete_conversation", id: scene.conversation.id });
    case "rename":
      return command.title ? rename(scene, command.title) : ask(message, askTitle, { type: "rename_conversation" });
    case "open":
      return planOpen(scene, message, command);
    case undefined:
      return undefined;
  }
}

async function openChosen(scene: Scene, kind: TargetKind, id: string): Promise<ActionPlan> {
  const target =
    kind === "conversation"
      ? await scene.store.conversations.get(id).then(
          ({ title }) => ({ id, title }),
          (error: unknown) => {
            if (!isAppError(error) || error.code !== "not_found") throw error;
          },
        )
      : (await listTargets(scene, kind)).find((candidate) => candidate.id === id);
  return target ? open(kind, target) : { type: "say", text: `That ${kind} has been deleted since I asked.` };
}

async function openAnyWorkspace(scene: Scene, query: string): Promise<ActionPlan> {
  return (
    openOneOf(query, "workspace", await listTargets(scene, "workspace")) ?? {
      type: "run",
      text: `You had no workspace, so I made one called “${FIRST_WORKSPACE}” and opened it.`,
      action: { type: "open_workspace", id: randomUUID(), title: FIRST_WORKSPACE },
      createsWorkspace: FIRST_WORKSPACE,
    }
  );
}

/** What to do now that an action's question has its yes, its option or its name. */
export async function continueAction(scene: Scene, asked: Clarification, answer: Answer): Promise<ActionPlan> {
  const chosen = KINDS.find((kind) => kind === answer.question.id);
  if (chosen) return openChosen(scene, chosen, answer.values[0] ?? "");
  switch (asked.next_action?.type) {
    case "rename_conversation":
      return rename(scene, answer.text);
    case "delete_conversation":
      return {
        type: "run",
        text: "Deleted this conversation.",
        action: { type: "delete_conversation", id: scene.conversation.id },
      };
    default:
      return openAnyWorkspace(scene, asked.original_query);
  }
}
