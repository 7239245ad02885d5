import { cardOf, filesOf, partOf } from "@/lib/protocol/read-parts";
import { arrange, withText } from "@/lib/protocol/write-parts";
import type { NewMessage } from "@/lib/store/queries/append-messages";
import type { Store } from "@/lib/store/store";
import { recordEnding } from "../answers/record-ending";
import { writeExplanation } from "../answers/write-explanation";
import { writeTitledAnswer } from "../answers/write-title";
import { writeCivicAnswer } from "../civic/write-civic-answer";
import type { Plan } from "./plan";
import type { TurnContext } from "../turn-context";
import { describeTurn, type TurnStream } from "./turn-stream";

function assistantMessage({ deps, options }: TurnContext, plan: Plan): NewMessage {
  const { assistantId: id, requestId: request_id, move, mode } = plan;
  const parts = arrange(...move.parts, plan.reaction);
  const { client_message_id } = options;
  const message = { id, role: "assistant", request_id, mode, parts, client_message_id } as const;
  const unwritten = { ...message, status: "streaming", instance_id: deps.answers.instanceId } as const;
  if (move.type === "answer")
    return { ...unwritten, mode: move.task.mode, parts: [...parts, { type: "task", task: move.task }] };
  if (move.type === "say" && move.query) return unwritten;
  return { ...message, status: "complete", parts: withText(parts, move.text) };
}

const userMessages = ({ user, requestId: request_id, mode }: Plan): NewMessage[] =>
  user ? [{ ...user, role: "user", status: "complete", request_id, mode }] : [];

async function save(store: Store, turn: TurnContext, plan: Plan) {
  const { id: conversationId } = turn.conversation;
  const appended = await store.messages.append(turn.conversation, turn.parent, [
    ...userMessages(plan),
    assistantMessage(turn, plan),
  ]);
  for (const { id } of plan.user ? filesOf(plan.user) : []) await store.attachments.attach(id, conversationId);
  if (plan.title)
    return { ...appended, conversation: await store.conversations.update(conversationId, { title: plan.title }) };
  if (plan.move.type !== "act" || !plan.move.apply) return appended;
  await plan.move.apply(store);
  return { ...appended, conversation: await store.conversations.getEvenIfDeleted(conversationId) };
}

/** Stores the whole turn or none of it. Only then is anything recorded, or the model called. */
export async function commitTurn(turn: TurnContext, plan: Plan): Promise<TurnStream> {
  const { deps, store } = turn;
  const { conversation, messages } = await store.atomically((inside) => save(inside, turn, plan));
  const reply = messages.at(-1);
  if (!reply) throw new Error("A turn always ends with the assistant's message.");
  const asked = messages.slice(0, -1);

  for (const { requestId, event } of plan.events) deps.insights.record(store.owner, requestId, event);

  const left = partOf(plan.user, "reply")?.outcome === "unanswered" && cardOf(turn.parent)?.tool;
  if (left) for (const toolset of deps.tools?.toolsets() ?? []) toolset.abandon?.(left.call_id);

  const query = plan.move.type === "say" && plan.move.query;
  if (query) deps.answers.start(reply, (draft) => writeExplanation(turn, query, draft));
  if (plan.move.type === "answer") {
    const { task, modelMayAsk, progress = plan.progress } = plan.move;
    const job = { turn, requestId: plan.requestId, asked, progress: modelMayAsk ? progress : undefined };
    deps.answers.start(
      reply,
      (draft) => (task.mode === "chat" ? writeTitledAnswer(job, task, draft) : writeCivicAnswer(job, task, draft)),
      (last) => recordEnding(deps.insights, store.owner, last),
    );
  }
  return describeTurn(deps, store, conversation, asked[0] ?? turn.parent, reply);
}
