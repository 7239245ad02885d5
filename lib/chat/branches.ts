import { randomUUID } from "node:crypto";
import { assume } from "@/lib/clarification/assume";
import { wordingFor } from "@/lib/clarification/locales/wording";
import { takeOffer } from "@/lib/clarification/offer";
import { NO_PROGRESS } from "@/lib/clarification/open-card";
import type { RequestEvent } from "@/lib/insights/insights-port";
import { AppError } from "@/lib/protocol/app-error";
import type { ChoiceRequest, EditRequest, TurnOptions } from "@/lib/protocol/chat";
import type { ClickedAnswers } from "@/lib/protocol/clarification";
import type { Part } from "@/lib/protocol/part";
import { cardOf, filesOf, partOf, takenOffer, taskOf } from "@/lib/protocol/read-parts";
import type { Task } from "@/lib/protocol/task";
import { arrange, withOnly, without } from "@/lib/protocol/write-parts";
import type { StoredMessage } from "@/lib/store/rows";
import type { Store } from "@/lib/store/store";
import type { ChatDeps } from "./chat-deps";
import { factToRemember } from "./modes/remember";
import { refinedTitle } from "./titles";
import { commitTurn } from "./turn/commit-turn";
import { leafOf, locate, refuseWhileAnswering } from "./turn/locate";
import type { Plan } from "./turn/plan";
import { once } from "./turn/once";
import { planTurn } from "./turn/plan-turn";
import { turnContext, type TurnContext } from "./turn-context";

const invalid = (message: string) => new AppError("invalid_request", message);
const actionIsFinal = () =>
  new AppError(
    "question_closed",
    "An action runs only once, so its question cannot be answered again. Ask for it in a new message.",
  );

const noting = ({ id, request_id }: StoredMessage, event: RequestEvent) => [{ requestId: request_id ?? id, event }];

type Planner = (turn: TurnContext, message: StoredMessage) => Plan | Promise<Plan>;

/** Adds a turn as a message's sibling or child, which makes a new branch and leaves the existing one unchanged. */
function branch(
  deps: ChatDeps,
  store: Store,
  id: string,
  options: TurnOptions,
  where: "beside" | "under" | ((message: StoredMessage) => "beside" | "under"),
  plan: Planner,
) {
  return once(deps, store, options.client_message_id, async () => {
    const { message, conversation } = await locate(store, id);
    refuseWhileAnswering(await leafOf(deps, store, conversation));
    const above = (typeof where === "function" ? where(message) : where) === "under" ? message.id : message.parent_id;
    const turn = turnContext({
      deps,
      store,
      options,
      conversation,
      parent: above ? await store.messages.get(above) : undefined,
    });
    return commitTurn(turn, await plan(turn, message));
  });
}

/** What was decided before an answer was written, and so goes with every version of it. */
const decidedParts = ({ parts }: StoredMessage) =>
  parts.filter(({ type }) => type === "assumed" || type === "offer" || type === "remember");

function answerAgain(message: StoredMessage, task: Task, parts: Part[], events: Plan["events"]): Plan {
  return {
    assistantId: randomUUID(),
    requestId: message.request_id ?? message.parent_id ?? message.id,
    mode: task.mode,
    move: { type: "answer", task, parts },
    progress: NO_PROGRESS,
    events,
  };
}

/** Only an answer has a task, so a question is never asked again and an action never runs again. */
export const regenerate = (deps: ChatDeps, store: Store, id: string, options: TurnOptions) =>
  branch(deps, store, id, options, "beside", (_, message) => {
    const task = taskOf(message);
    if (!task) throw invalid("Only an answer can be written again. This message is not one.");
    // Retrying a failure says nothing about the answer.
    const type = message.status === "failed" ? "retried" : "regenerated";
    return answerAgain(message, task, decidedParts(message), noting(message, { type }));
  });

/** Insights counts only the first answer to a card. A changed answer is recorded as a correction. */
function asCorrection(turn: TurnContext, plan: Plan, corrected: StoredMessage): Plan {
  const fresh = plan.events.filter(({ event }) => event.type === "request");
  const answers = plan.events.flatMap(({ event }) => (event.type === "reply" ? event.answers : []));
  const card = cardOf(turn.parent);
  const isChanged = card && plan.move.type === "answer" && fresh.length === 0;
  const title = isChanged
    ? refinedTitle(turn.conversation, card.original_query, plan.progress.answers, true)
    : undefined;
  return { ...plan, title, events: [...noting(corrected, { type: "corrected", answers }), ...fresh] };
}

export const editMessage = (deps: ChatDeps, store: Store, id: string, request: EditRequest) =>
  branch(deps, store, id, request, "beside", async (turn, message) => {
    if (message.role !== "user") throw invalid("Only your own messages can be edited.");
    const reply = partOf(message, "reply");
    const typed = { type: "typed" as const, text: request.message, attachments: filesOf(message) };
    const open = cardOf(turn.parent);
    if (open && reply?.intent !== "NEW_TOPIC") {
      if (open.mode === "action") throw actionIsFinal();
      return asCorrection(turn, await planTurn(turn, typed, open), message);
    }
    const plan = await planTurn(turn, typed);
    if (!reply || !plan.user) return asCorrection(turn, plan, message);
    // The edited message still leaves the card above it unanswered.
    const user = { ...plan.user, parts: [...plan.user.parts, reply] };
    return asCorrection(turn, { ...plan, user, reaction: { type: "reaction", intent: reply.intent } }, message);
  });

async function taskWith({ deps }: TurnContext, task: Task, alternative: string): Promise<Task> {
  if (task.mode === "chat") return { ...task, reading: alternative, missing: undefined };
  const { questions } = await deps.civic.assess({
    complaint: task.complaint,
    userLocation: task.user_location,
    liveLookups: false,
  });
  for (const { id, options } of questions) {
    const option = options.find(({ label }) => label === alternative);
    if (option) return { ...task, answers: { ...task.answers, [id]: option.value } };
  }
  return { ...task, answers: { ...task.answers, location: alternative } };
}

async function planAlternative(turn: TurnContext, message: StoredMessage, alternative: string): Promise<Plan> {
  const task = taskOf(message);
  const { assumptions = [], kind } = partOf(message, "assumed") ?? {};
  const offered = assumptions.flatMap(({ alternatives }) => alternatives);
  if (!task || offered.length === 0) throw invalid("This message states no assumption that could be changed.");
  if (!offered.includes(alternative))
    throw invalid(`"${alternative}" was not offered. Choose ${wordingFor("en").either(offered)}.`);
  const locale = task.mode === "chat" ? task.locale : undefined;
  const changed = assumptions.map((each) =>
    each.alternatives.includes(alternative) ? assume(alternative, each.alternatives, locale) : each,
  );
  const wrong = assumptions.filter(({ alternatives }) => alternatives.includes(alternative));
  const events = noting(message, { type: "corrected", kind, assumptions: wrong });
  const parts = withOnly(decidedParts(message), { type: "assumed", assumptions: changed, kind });
  return answerAgain(message, await taskWith(turn, task, alternative), parts, events);
}

/** The offer stays with the new answer, so that the detail can be seen there and changed. */
function planTap(message: StoredMessage, clicked: ClickedAnswers): Plan {
  const [task, offer] = [taskOf(message), partOf(message, "offer")];
  if (!offer || task?.mode !== "chat") throw invalid("This message makes no offer.");
  const answer = takeOffer(offer.question, clicked);
  const before = takenOffer(message);
  const answers = [...task.answers.filter((each) => each !== before), answer];
  // Only the first tap counts as taking the offer. Trying another option counts as a correction.
  const event: RequestEvent = before
    ? { type: "corrected", answers: [answer] }
    : { type: "tapped", kind: offer.kind, answers: [answer] };
  const parts = arrange(...without(decidedParts(message), "remember"), factToRemember(answers));
  return answerAgain(message, { ...task, answers }, parts, noting(message, event));
}

export function changeChoice(deps: ChatDeps, store: Store, id: string, request: ChoiceRequest) {
  const { answers, alternative } = request;
  if (alternative)
    return branch(deps, store, id, request, "beside", (turn, message) => planAlternative(turn, message, alternative));
  const where = (message: StoredMessage) => (partOf(message, "offer") ? "beside" : "under");
  return branch(deps, store, id, request, where, async (turn, message) => {
    if (answers && partOf(message, "offer")) return planTap(message, answers);
    const asked = cardOf(message);
    if (!answers || !asked)
      throw invalid("Send answers for a message that asks or offers a question, or an alternative for an assumption.");
    if (asked.mode === "action") throw actionIsFinal();
    return asCorrection(turn, await planTurn(turn, { type: "click", answers }, asked), message);
  });
}
