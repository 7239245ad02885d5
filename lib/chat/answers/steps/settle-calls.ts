import { openCard } from "@/lib/clarification/open-card";
import { questionText } from "@/lib/clarification/question-text";
import type { ToolCall } from "@/lib/protocol/part";
import { textOf } from "@/lib/protocol/read-parts";
import { without } from "@/lib/protocol/write-parts";
import type { ToolCard, ToolQuestion } from "@/lib/tools/tool";
import { cite } from "../cite";
import { invokeTool, type Ending } from "./invoke-tool";
import { readArguments } from "./read-arguments";
import { runOnce, UNAVAILABLE } from "./run-once";
import { callsOf, replyTo, showCall, type StepScene } from "./step-scene";

function advanceCall(scene: StepScene, call: ToolCall): Promise<Ending | ToolQuestion> {
  const tool = scene.tools.get(call.name);
  if (call.server !== undefined || tool?.approval) return runOnce(scene, call);
  if (!tool) return Promise.resolve(UNAVAILABLE);
  const reply = replyTo(scene, call);
  return invokeTool(scene, call, (context) =>
    reply && tool.resume
      ? tool.resume(reply.answers, undefined, context)
      : tool.run(readArguments(call.arguments) ?? {}, context),
  );
}

/** The draft ends as an ordinary card. A tool's own cards do not count among the request's two rounds of questions. */
function pause({ turn, draft, task, earlier, progress, requestId }: StepScene, card: ToolCard): void {
  const query = task.query ?? (earlier[0] ? textOf(earlier[0]) : "");
  const proposal = { ...card, locale: task.locale, original_query: query };
  const clarification = openCard(draft.message.id, proposal, card.tool ? undefined : progress);
  draft.revise((parts) => without(parts, "task", "offer"));
  draft.append([card.heading, card.intro, questionText(card.questions)].filter(Boolean).join("\n\n"));
  draft.add({ type: "question", clarification });
  if (card.tool) draft.add({ type: "paused_task", task: { ...task, query }, rounds: progress?.rounds });
  else turn.deps.insights.record(turn.store.owner, requestId, { type: "asked", kind: card.kind });
}

/** Takes the request's unfinished calls in order, until all have ended or one asks. */
export async function settleCalls(scene: StepScene): Promise<"settled" | "paused"> {
  const { draft } = scene;
  for (const call of callsOf(scene).filter(({ result }) => result === undefined)) {
    const outcome = await advanceCall(scene, call);
    if (outcome.type === "ask") {
      showCall(draft, { ...call, status: "waiting" });
      pause(scene, outcome.card);
      return "paused";
    }
    const { status, reused, source, files = [] } = outcome;
    // The number is this answer's own, so it cannot be part of a result that another answer may reuse.
    const result = source ? `Cite this as [${cite(draft, source)}]. ${outcome.result}` : outcome.result;
    showCall(draft, { ...call, status, result, reused });
    for (const file of files) draft.add({ type: "file", file });
  }
  return "settled";
}
