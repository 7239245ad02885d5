import { createHash } from "node:crypto";
import type { ToolCall } from "@/lib/protocol/part";
import { takenOffer } from "@/lib/protocol/read-parts";
import { shorten } from "@/lib/protocol/shorten";
import { without } from "@/lib/protocol/write-parts";
import type { Tool } from "@/lib/tools/tool";
import { outlastOutage } from "../outlast-outage";
import { readArguments, sameSpelling, showArguments } from "./read-arguments";
import { callsOf, showCall, slotOf, type StepScene } from "./step-scene";
import type { WantedCall } from "./stream-step";

/** Models often drop the server's name from the front of a tool's. */
function toolNamed({ tools }: StepScene, name: string): Tool | undefined {
  const [only, another] = [...tools.values()].filter(({ spec }) => spec.name.endsWith(`__${name}`));
  return tools.get(name) ?? (another ? undefined : only);
}

/**
 * Puts a call in the draft. Its id follows from what it is: the tool, the arguments, and how often this request has made
 * that call before. So the same call on any other branch has the same id, and finds the record of its run.
 */
export async function queueCall(scene: StepScene, wanted: WantedCall, step: number): Promise<void> {
  const { draft, turn } = scene;
  const tool = toolNamed(scene, wanted.name);
  const name = tool?.spec.name ?? (wanted.name.replace(/[^\w-]/g, "_").slice(0, 64) || "unnamed");
  const input = readArguments(wanted.arguments);
  const [conversation_id, slot, spelling] = [turn.conversation.id, slotOf(scene), sameSpelling(input)];
  const before = callsOf(scene);
  const twins = before.filter((call) => call.name === name && sameSpelling(readArguments(call.arguments)) === spelling);
  const hash = createHash("sha256").update(JSON.stringify([conversation_id, slot, name, spelling, twins.length]));
  const id = `call_${hash.digest("hex").slice(0, 24)}`;

  const isOwnId = wanted.id && wanted.id.length <= 200 && !before.some((call) => call.model_call_id === wanted.id);
  const call: ToolCall = {
    type: "tool_call",
    id,
    name,
    title: tool?.title ?? name,
    server: tool?.approval?.server,
    arguments: input ? showArguments(input) : shorten(wanted.arguments, 2000),
    status: "queued",
    step,
    model_call_id: isOwnId ? wanted.id : undefined,
  };
  if (!input) return showCall(draft, { ...call, status: "failed", result: NOT_ARGUMENTS });
  // A refusal holds for the whole request, so that the model cannot keep asking for the same approval.
  if (twins.some(({ status }) => status === "declined"))
    return showCall(draft, { ...call, status: "declined", result: DECLINED_BEFORE });
  if (tool?.approval)
    await outlastOutage(() => turn.store.toolRuns.propose({ conversation_id, id, slot, tool: name }), draft.signal);
  // The offer was made with no knowledge of this tool, which is likely to supply what it asks for.
  if (tool?.approval && !takenOffer(draft.message)) draft.revise((parts) => without(parts, "offer"));
  showCall(draft, call);
}

const NOT_ARGUMENTS = "The arguments were not a JSON object, or were too long, so nothing ran.";
const DECLINED_BEFORE = "The person has already said no to this call. Answer without it.";
