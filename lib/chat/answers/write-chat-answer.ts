import { askUserTool, askUserToolFor, MODEL_QUESTION, readAskUser } from "@/lib/clarification/ask-user-tool";
import { assume } from "@/lib/clarification/assume";
import { openCard, type Progress, type Proposal } from "@/lib/clarification/open-card";
import { labelsOf, questionText } from "@/lib/clarification/question-text";
import type { ModelRequest } from "@/lib/models/chat-model";
import { AppError } from "@/lib/protocol/app-error";
import type { ChatTask } from "@/lib/protocol/message";
import type { Question } from "@/lib/protocol/question";
import { toExchanges } from "../prompt/exchanges";
import { modelMessages } from "../prompt/model-messages";
import type { TurnContext } from "../turn-context";
import type { AnswerJob } from "./answer-job";
import { citePage } from "./cite-page";
import type { Draft } from "./draft";
import { keepImage } from "./keep-image";
import { outlastOutage } from "./outlast-outage";

const CUT_SHORT = "The model reached its length limit. Ask it to go on for the rest.";

/** Streams one call into the draft. Gives the arguments of the tools that the model called, if it called any. */
async function streamInto(draft: Draft, { deps, store }: TurnContext, request: ModelRequest): Promise<string[]> {
  const calls: string[] = [];
  for await (const event of deps.model.stream(request)) {
    const { content, metadata } = draft.message;
    const reasoning = metadata.reasoning ?? "";
    switch (event.type) {
      case "text":
        draft.append(event.text);
        break;
      case "reasoning":
        draft.revise({ metadata: { reasoning: reasoning + event.text } });
        break;
      case "text_was_reasoning":
        draft.revise({ content: "", metadata: { reasoning: reasoning + content } });
        break;
      case "waiting":
        draft.set({ message: draft.message, waiting: { reason: event.reason, position: event.position } });
        break;
      case "notice":
        draft.notice(event.text);
        break;
      case "source":
        citePage(draft, event);
        break;
      case "image":
        await keepImage(store, draft, event.url);
        break;
      case "tool_call":
        calls.push(event.name === askUserTool.name ? event.arguments : "");
        break;
      case "finish":
        if (event.reason === "length") draft.notice(CUT_SHORT);
    }
  }
  return calls;
}

/** The answer becomes an ordinary card. */
function raise(
  { turn, requestId, asked }: AnswerJob,
  draft: Draft,
  { query = asked[0]?.content ?? "", locale }: ChatTask,
  questions: Question[],
  progress: Progress,
): void {
  const fallback = [assume(undefined, questions.slice(0, 1).flatMap(labelsOf), locale)];
  const proposal: Proposal = { mode: "chat", kind: MODEL_QUESTION, locale, original_query: query, questions, fallback };
  draft.append(questionText(questions));
  draft.revise({
    metadata: { task: undefined, offer: undefined, clarification: openCard(draft.message.id, proposal, progress) },
  });
  turn.deps.insights.record(turn.store.owner, requestId, { type: "asked", kind: MODEL_QUESTION });
}

export async function writeChatAnswer(job: AnswerJob, task: ChatTask, draft: Draft): Promise<void> {
  const { turn, asked, progress } = job;
  const { model } = turn.deps;
  const [history, profile] = await outlastOutage(() => Promise.all([turn.history(), turn.profile()]), draft.signal);
  const request: ModelRequest = {
    messages: await outlastOutage(
      () => modelMessages(turn.store, profile, toExchanges([...history, ...asked, draft.message])),
      draft.signal,
    ),
    model: profile.preferences.model ?? undefined,
    signal: draft.signal,
    owner: turn.store.owner,
  };

  const tools = [askUserToolFor(draft.message.metadata.offer?.question)];
  // An answer that is stopped says whose it was too. A server's only model may be known only after the call.
  const sign = () => draft.revise({ metadata: { model: model.info(request.model).name ?? undefined } });
  sign();
  const calls = await streamInto(draft, turn, progress ? { ...request, tools } : request);
  sign();

  if (progress && calls.length > 0) {
    if (draft.message.content) draft.append("\n\n");
    const before = history.flatMap(({ metadata }) => metadata.clarification?.questions ?? []);
    const questions = calls.map((json) => readAskUser(json, before)).find((found) => found.length > 0);
    if (questions) return raise(job, draft, task, questions, progress);
    // Nonsense, or a question that was asked already: with no tool on offer the model has to answer.
    await streamInto(draft, turn, request);
  }
  const { content, metadata } = draft.message;
  if (!content.trim() && !metadata.attachments) {
    throw new AppError("model_failed", "The model finished without giving an answer. Retry, or try another model.");
  }
}
