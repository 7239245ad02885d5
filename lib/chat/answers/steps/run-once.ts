import { ALWAYS } from "@/lib/clarification/shortcuts";
import type { ToolCall } from "@/lib/protocol/part";
import { allowAlways, isAlwaysAllowed } from "@/lib/tools/always";
import { approvalCard } from "@/lib/tools/approval-card";
import type { Tool, ToolContext, ToolOutcome, ToolQuestion } from "@/lib/tools/tool";
import { outlastOutage } from "../outlast-outage";
import { ending, invokeTool, type Ending } from "./invoke-tool";
import { readArguments } from "./read-arguments";
import { callsOf, replyTo, slotOf, type StepScene } from "./step-scene";

/** What the store holds of a call. With nothing, it has not begun. */
type RunState = { type: "running" } | (ToolQuestion & { cardId: string }) | Ending;

export const UNAVAILABLE = ending("failed", "No such tool is switched on and within reach, so nothing ran.");
const DECLINED = ending("declined", "The person did not allow this call, so it did not run. Answer without it.");
const IMPORTED = ending("failed", "This call came from an imported chat, so it was not run here.");
const CUT_OFF = ending(
  "stopped",
  "This call was begun and then cut off, so it may or may not have had its effect. It was not run again.",
);

/** "Always" does not cover a second attempt at a request for which the tool has run, however its arguments differ. */
async function runsUnasked(scene: StepScene, tool: Tool): Promise<boolean> {
  const { store, conversation } = scene.turn;
  // An import brings no record of what ran, so there any retry may be a second run.
  if (scene.asked.length === 0 && "import_key" in conversation && conversation.import_key) return false;
  if (!(await isAlwaysAllowed(store, tool))) return false;
  const where = { conversation_id: conversation.id, slot: slotOf(scene), tool: tool.spec.name };
  const onBranch = callsOf(scene).map(({ id }) => id);
  return (await store.toolRuns.startedIds(where)).every((id) => onBranch.includes(id));
}

/**
 * Takes a call that needs approval one stage further. "Running" is on disk before the tool is reached, and only one
 * writer can put it there. So no retry, branch, second server or crash can make the call again.
 */
export async function runOnce(scene: StepScene, call: ToolCall): Promise<Ending | ToolQuestion> {
  const { draft, turn, task } = scene;
  const { store } = turn;
  const patiently = <T>(work: () => Promise<T>) => outlastOutage(work, draft.signal);
  const reply = replyTo(scene, call);
  const approval = reply?.card.tool?.asks === "approval" ? reply.answers : undefined;
  if (approval?.length === 0) return DECLINED;

  const key = { conversation_id: turn.conversation.id, id: call.id };
  const row = await patiently(() => store.toolRuns.find(key));
  if (!row) return IMPORTED;
  const state = row.state ? (JSON.parse(row.state) as RunState) : undefined;
  if (state?.type === "ending") return { ...state, reused: true };
  if (state?.type === "running") return CUT_OFF;
  const tool = scene.tools.get(call.name);
  if (!tool) return UNAVAILABLE;

  let { version } = row;
  async function record(next: RunState | undefined): Promise<boolean> {
    const seen = version++;
    return patiently(() => store.toolRuns.advance(key, seen, next ? JSON.stringify(next) : null));
  }
  async function claimAndRun(work: (context: ToolContext) => Promise<ToolOutcome>) {
    draft.signal.throwIfAborted();
    if (!(await record({ type: "running" }))) return CUT_OFF;
    const outcome = await invokeTool(scene, call, work);
    if (outcome.type === "ask") await record({ ...outcome, cardId: draft.message.id });
    else await record(outcome.neverStarted ? state : outcome);
    return outcome;
  }

  if (state) {
    const resume = tool.resume?.bind(tool);
    if (resume && reply?.card.id === state.cardId) return claimAndRun(resume.bind(null, reply.answers, state.state));
    // The tool asked on another branch, and is still waiting. Its question moves to this one.
    return (await record({ ...state, cardId: draft.message.id })) ? state : CUT_OFF;
  }
  if (!approval && !(await patiently(() => runsUnasked(scene, tool))))
    return { type: "ask", card: approvalCard(tool, call, task.locale) };
  if (approval?.some(({ shortcut }) => shortcut === ALWAYS)) await patiently(() => allowAlways(store, tool));
  return claimAndRun((context) => tool.run(readArguments(call.arguments) ?? {}, context));
}
