import { randomUUID } from "node:crypto";
import type { Ask } from "@/lib/clarification/driver";
import { wordingFor, type Wording } from "@/lib/clarification/locales/wording";
import type { Action, NextAction } from "@/lib/protocol/action";
import { isAppError } from "@/lib/protocol/app-error";
import type { Answer, Clarification } from "@/lib/protocol/clarification";
import { LIMITS } from "@/lib/protocol/limits";
import type { FactKey, Question } from "@/lib/protocol/question";
import { shorten } from "@/lib/protocol/shorten";
import { askTitle, askWhich, confirmDelete, confirmWorkspace } from "./action-questions";
import { TARGET_KINDS, type Command, type TargetKind } from "./command";
import { listTargets, matchTargets, type Scene, type Target } from "./find-targets";
import { unquote } from "./match-template";
import { parseCommand, parseName } from "./parse-command";

/** Nothing is changed here. The caller makes the change in the same transaction that closes its question. */
export type ActionPlan =
  | Ask
  | {
      type: "act";
      text: string;
      action?: Action;
      createsWorkspace?: string;
      fact?: { key: FactKey; value: string | null };
    };

/** A command: where it was typed, its words, and the language to answer it in. */
interface Order {
  scene: Scene;
  query: string;
  wording: Wording;
}

/** A reply of up to this many words is a title as it stands. */
const MAX_BARE_TITLE_WORDS = 4;

function ask({ query, wording: { locale } }: Order, question: Question, next_action: NextAction): ActionPlan {
  const proposal = { kind: next_action.type, original_query: query, questions: [question], fallback: [], next_action };
  return { type: "ask", proposal: { mode: "action", locale, ...proposal } };
}

function open(
  { wording }: Order,
  kind: TargetKind,
  { id, title, workspace_id }: Omit<Target, "description">,
): ActionPlan {
  const text = wording.say("action.open.done", { kind, title });
  return { type: "act", text, action: { type: `open_${kind}`, id, title, workspace_id } };
}

function openOneOf(order: Order, kind: TargetKind, targets: Target[]): ActionPlan | undefined {
  const [first] = targets;
  if (!first) return undefined;
  if (targets.length === 1) return open(order, kind, first);
  return ask(order, askWhich(order.wording, kind, targets), { type: `open_${kind}` });
}

function rename({ scene, wording }: Order, name: string): ActionPlan {
  const title = shorten(name, LIMITS.titleChars);
  const action: Action = { type: "rename_conversation", id: scene.conversation.id, title };
  return { type: "act", text: wording.say("action.rename.done", { title }), action };
}

async function planOpen(order: Order, { name, kind, loose }: Command & { type: "open" }) {
  const { scene, wording } = order;
  // A conversation is named after its first message, so an ordinary request can easily look like one's title.
  for (const each of kind ? [kind] : TARGET_KINDS.filter((other) => !loose || other !== "conversation")) {
    const share = kind ? 0 : loose || each === "conversation" ? 1 : 0.5;
    const found = matchTargets(await listTargets(scene, wording, each, name), name, share);
    const here = found.filter((target) => target.workspace_id === scene.conversation.workspace_id);
    const plan = openOneOf(order, each, here.length > 0 ? here : found);
    if (plan) return plan;
  }
  // "Open a chat in WhatsApp" and "show me a thank-you note" are requests for the model.
  if (!kind || loose || /^(in|with|for|using|from|to)\b/i.test(name)) return undefined;
  const text = wording.say(name ? "action.open.not_found" : "action.open.none", { kind, title: name });
  return { type: "act", text } satisfies ActionPlan;
}

async function planFact(
  { scene, wording: { say } }: Order,
  { key, value }: Command & { type: "fact" },
): Promise<ActionPlan> {
  if (value) return { type: "act", text: say("action.fact.remembered", { fact: key, value }), fact: { key, value } };
  return (await scene.store.facts.list()).some((fact) => fact.key === key)
    ? { type: "act", text: say("action.fact.forgotten", { fact: key }), fact: { key, value } }
    : { type: "act", text: say("action.fact.unknown", { fact: key }) };
}

/** What to do about a message, or undefined if it is no action. */
export async function planAction(scene: Scene, query: string): Promise<ActionPlan | undefined> {
  const command = parseCommand(query);
  if (!command) return undefined;
  const wording = wordingFor(command.locale);
  const order = { scene, query, wording };
  switch (command.type) {
    case "show_notes": {
      const workspaces = await listTargets(scene, wording, "workspace");
      const current = workspaces.find(({ id }) => id === scene.conversation.workspace_id);
      return current
        ? open(order, "workspace", current)
        : ask(order, confirmWorkspace(wording), { type: "open_workspace" });
    }
    case "delete":
      return ask(order, confirmDelete(wording), { type: "delete_conversation", id: scene.conversation.id });
    case "rename":
      return command.title
        ? rename(order, command.title)
        : ask(order, askTitle(wording), { type: "rename_conversation" });
    case "fact":
      return planFact(order, command);
    case "open":
      return planOpen(order, command);
  }
}

async function openChosen(order: Order, kind: TargetKind, id: string): Promise<ActionPlan> {
  const { scene, wording } = order;
  const target =
    kind === "conversation"
      ? await scene.store.conversations.get(id).then(
          ({ title }) => ({ id, title }),
          (error: unknown) => {
            if (!isAppError(error) || error.code !== "not_found") throw error;
          },
        )
      : (await listTargets(scene, wording, kind)).find((candidate) => candidate.id === id);
  return target ? open(order, kind, target) : { type: "act", text: wording.say("action.open.gone", { kind }) };
}

async function openAnyWorkspace(order: Order): Promise<ActionPlan> {
  const { scene, wording } = order;
  const title = wording.say("action.workspace.first_name");
  return (
    openOneOf(order, "workspace", await listTargets(scene, wording, "workspace")) ?? {
      type: "act",
      text: wording.say("action.workspace.made", { title }),
      action: { type: "open_workspace", id: randomUUID(), title },
      createsWorkspace: title,
    }
  );
}

const titleIn = ({ text, span }: Answer) =>
  parseName(text) ?? unquote(span && text.trim().split(/\s+/).length > MAX_BARE_TITLE_WORDS ? span : text);

/** What to do now that an action's question has its yes, its option or its name. */
export async function continueAction(scene: Scene, card: Clarification, answer: Answer): Promise<ActionPlan> {
  const wording = wordingFor(card.locale);
  const order = { scene, query: card.original_query, wording };
  const chosen = TARGET_KINDS.find((kind) => kind === answer.question.id);
  if (chosen) return openChosen(order, chosen, answer.values[0] ?? "");
  if (card.next_action?.type === "rename_conversation") return rename(order, titleIn(answer) || answer.text);
  if (card.next_action?.type === "delete_conversation") {
    const action: Action = { type: "delete_conversation", id: scene.conversation.id };
    return { type: "act", text: wording.say("action.delete.done"), action };
  }

  const plan = await openAnyWorkspace(order);
  if (plan.type === "ask" || !answer.condition) return plan;
  return { ...plan, text: wording.join(plan.text, wording.say("action.no_condition", { words: answer.text })) };
}
