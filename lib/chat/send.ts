import { randomUUID } from "node:crypto";
import { AppError, isAppError } from "@/lib/protocol/app-error";
import type { ChatRequest } from "@/lib/protocol/chat";
import type { Question } from "@/lib/protocol/question";
import { cardOf, partOf } from "@/lib/protocol/read-parts";
import type { Store } from "@/lib/store/store";
import type { ChatDeps } from "./chat-deps";
import type { Move } from "./move";
import { titleFor } from "./titles";
import { commitTurn } from "./turn/commit-turn";
import { leafOf, questionClosed, refuseWhileAnswering } from "./turn/locate";
import { once } from "./turn/once";
import type { PageInput, Typed } from "./turn/page-input";
import type { Plan } from "./turn/plan";
import { planTurn } from "./turn/plan-turn";
import { turnContext, type TurnContext } from "./turn-context";

/** Stands for a question that the client asked, and that was never stored here. */
const CLIENTS_QUESTION: Question = {
  id: "clarification",
  question: "",
  type: "open",
  options: [],
  preselected: null,
  required: false,
};

const invalid = (message: string) => new AppError("invalid_request", message);

async function inputOf(store: Store, request: ChatRequest): Promise<PageInput> {
  if (request.skip) return { type: "skip" };
  const text = request.clarification_response?.trim() ? request.clarification_response : (request.message ?? "");
  // Empty answers take every preselection, unless the person typed something instead.
  const { answers } = request;
  if (answers && (Object.keys(answers).length > 0 || !text.trim())) return { type: "click", answers };
  const attachments = await Promise.all([...new Set(request.attachment_ids)].map((id) => store.attachments.get(id)));
  if (!text.trim() && attachments.length === 0) {
    throw invalid(
      "message is missing or blank. Send a message, or reply with clarification_response, answers or skip.",
    );
  }
  return { type: "typed", text, attachments, mode: request.mode };
}

const isReply = (request: ChatRequest, input: PageInput) =>
  input.type !== "typed" ||
  Boolean(request.clarification_id ?? request.clarification_response?.trim()) ||
  request.is_clarification_response === true;

/** With no conversation, the client's own `original_query` is all there is to go on. */
function planClientsReply(turn: TurnContext, query: string, typed: Typed): Promise<Plan> {
  const text = `${query}\n\n${typed.text}`;
  if (typed.mode === "civic") return planTurn(turn, { ...typed, text });
  const answers = [{ question: CLIENTS_QUESTION, values: [], text: typed.text }];
  const answer = () => Promise.resolve<Move>({ type: "answer", task: { mode: "chat", query, answers }, parts: [] });
  return planTurn(turn, { ...typed, text }, undefined, { begin: answer, resume: answer });
}

/** A complaint is named for its problem, since it so often opens with a greeting. */
async function firstTitle({ civic }: ChatDeps, { mode }: ChatRequest, text: string, { attachments }: Typed) {
  if (!text.trim()) return titleFor(attachments[0]?.name ?? "");
  return mode === "civic" ? (await civic.draft({ complaint: text, liveLookups: false })).subject_line : titleFor(text);
}

async function startConversation(deps: ChatDeps, store: Store, request: ChatRequest, input: PageInput) {
  if (input.type !== "typed")
    throw invalid("answers and skip need the conversation_id or the clarification_id of an open question.");
  const query = isReply(request, input) && request.original_query?.trim() ? request.original_query : undefined;
  if (isReply(request, input) && !query)
    throw invalid("A reply needs a conversation_id, or the original_query that it clarifies.");

  const conversation = {
    id: randomUUID(),
    title: await firstTitle(deps, request, query ?? input.text, input),
    mode: request.mode ?? "chat",
    tools_off: request.tools_off ? JSON.stringify(request.tools_off) : null,
    workspace_id: request.workspace_id ? (await store.workspaces.get(request.workspace_id)).id : null,
  };
  const turn = turnContext({ deps, store, options: request, conversation, parent: undefined });
  return commitTurn(turn, await (query ? planClientsReply(turn, query, input) : planTurn(turn, input)));
}

async function continueConversation(deps: ChatDeps, store: Store, request: ChatRequest, input: PageInput, id: string) {
  const conversation = await store.conversations.get(id);
  let parent = await leafOf(deps, store, conversation);
  // Someone who has read enough of an explanation need not wait for its end.
  if (parent?.status === "streaming" && partOf(parent, "reaction")?.intent === "META") {
    await deps.answers.stop(store, parent);
    parent = await store.messages.get(parent.id);
  }
  const turn = turnContext({ deps, store, options: request, conversation, parent });
  const open = cardOf(parent);

  if (open && (request.clarification_id ?? open.id) === open.id) {
    try {
      return await commitTurn(turn, await planTurn(turn, input, open));
    } catch (error) {
      // Another tab's reply got in first.
      throw isAppError(error) && error.code === "conflict" ? questionClosed() : error;
    }
  }
  if (input.type !== "typed" || isReply(request, input)) throw questionClosed();
  refuseWhileAnswering(parent);
  return commitTurn(turn, await planTurn(turn, input));
}

async function conversationOfQuestion(store: Store, clarificationId: string): Promise<string> {
  try {
    return (await store.messages.get(clarificationId)).conversation_id;
  } catch (error) {
    throw isAppError(error) && error.code === "not_found"
      ? new AppError("not_found", "There is no question with that clarification_id.")
      : error;
  }
}

/** One turn: a new request, or a reply to the open question. */
export function send(deps: ChatDeps, store: Store, request: ChatRequest) {
  return once(deps, store, request.client_message_id, async () => {
    const input = await inputOf(store, request);
    const askedIn = request.clarification_id && (await conversationOfQuestion(store, request.clarification_id));
    const id = request.conversation_id ?? askedIn;
    return id ? continueConversation(deps, store, request, input, id) : startConversation(deps, store, request, input);
  });
}
