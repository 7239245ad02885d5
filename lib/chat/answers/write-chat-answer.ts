import { AppError } from "@/lib/protocol/app-error";
import { LIMITS } from "@/lib/protocol/limits";
import { cardOf, partOf, partsOf, textOf } from "@/lib/protocol/read-parts";
import type { ChatTask } from "@/lib/protocol/task";
import { ASK_USER } from "@/lib/protocol/tool-names";
import { withOnly } from "@/lib/protocol/write-parts";
import type { StoredMessage } from "@/lib/store/rows";
import { askUser } from "@/lib/tools/ask-user";
import { beforeLastRequest, toExchanges } from "../prompt/exchanges";
import { modelMessages } from "../prompt/model-messages";
import type { AnswerJob } from "./answer-job";
import type { Draft } from "./draft";
import { outlastOutage } from "./outlast-outage";
import { citeNote, keepCitedExcerpts, showExcerpts } from "./show-excerpts";
import { gatherTools } from "./steps/gather-tools";
import { queueCall } from "./steps/queue-call";
import { settleCalls } from "./steps/settle-calls";
import { callsOf, type StepScene } from "./steps/step-scene";
import { streamStep } from "./steps/stream-step";

const OUT_OF_STEPS = `The model used all ${LIMITS.toolSteps} of its steps with tools. Ask it to go on if there is more to do.`;
const TOO_MANY_CALLS = `The model made more than ${LIMITS.toolCallsPerStep} calls at once, so the rest were left out.`;

async function setScene(job: AnswerJob, task: ChatTask, draft: Draft, path: StoredMessage[]): Promise<StepScene> {
  const earlier = path.slice(beforeLastRequest(path).length);
  // The text that follows a pause may cite what was found before it.
  draft.add(...(earlier.map((message) => partsOf(message, "source")).findLast(({ length }) => length > 0) ?? []));
  const asking = askUser({
    mayAsk: job.progress !== undefined,
    asked: path.flatMap((message) => cardOf(message)?.questions ?? []),
    offered: partOf(draft.message, "offer")?.question,
  });
  const tools = [asking, ...(await gatherTools(job.turn, draft))];
  return { ...job, task, draft, earlier, tools: new Map(tools.map((tool) => [tool.spec.name, tool])) };
}

/** After nonsense, or a question that was asked already, the model has to answer. */
function toolsOnOffer({ tools, progress, draft }: StepScene) {
  const hasSlipped = partsOf(draft.message, "tool_call").some(
    ({ name, status }) => status === "failed" && (name === ASK_USER || !tools.has(name)),
  );
  return [...tools.values()]
    .map(({ spec }) => spec)
    .filter(({ name }) => name !== ASK_USER || (progress && !hasSlipped));
}

/**
 * The step loop: the model writes and calls tools, the calls are settled, and the model goes on. A call that asks ends
 * the message on its card. The reply starts the loop again, which reads from the thread where it had got to.
 */
export async function writeChatAnswer(job: AnswerJob, task: ChatTask, draft: Draft): Promise<void> {
  const { turn, asked } = job;
  const { model, retriever } = turn.deps;
  const [history, profile] = await outlastOutage(() => Promise.all([turn.history(), turn.profile()]), draft.signal);
  const path = [...history, ...asked];
  const scene = await setScene(job, task, draft, path);
  const request = { model: profile.preferences.model ?? undefined, signal: draft.signal, owner: turn.store.owner };
  // Record the model's name even if the answer is stopped. With a one-model server, it may be known only after the
  // call.
  function sign() {
    const { name } = model.info(request.model);
    if (name) draft.revise((parts) => withOnly(parts, { type: "model", name }));
  }
  sign();
  const prompting = {
    store: turn.store,
    retriever,
    profile,
    showExcerpts: showExcerpts(draft),
    citeNote: citeNote(draft),
  };

  while ((await settleCalls(scene)) === "settled") {
    const step = (callsOf(scene).at(-1)?.step ?? 0) + 1;
    const isOutOfSteps = step > LIMITS.toolSteps;
    if (isOutOfSteps) draft.notice(OUT_OF_STEPS);
    const tools = isOutOfSteps ? [] : toolsOnOffer(scene);
    const prompt = await outlastOutage(
      () => modelMessages(toExchanges([...path, draft.message]), prompting),
      draft.signal,
    );
    const calls = await streamStep(draft, turn, { ...request, ...prompt, ...(tools.length > 0 && { tools }) });
    sign();

    const text = textOf(draft.message);
    if (calls.length === 0 || tools.length === 0) {
      keepCitedExcerpts(draft);
      if (text.trim() || partOf(draft.message, "file") || isOutOfSteps) return;
      throw new AppError("model_failed", "The model finished without giving an answer. Retry, or try another model.");
    }
    if (text && !text.endsWith("\n\n")) draft.append("\n\n");
    if (calls.length > LIMITS.toolCallsPerStep) draft.notice(TOO_MANY_CALLS);
    for (const call of calls.slice(0, LIMITS.toolCallsPerStep)) await queueCall(scene, call, step);
  }
}
