import { unlessAborted } from "@/lib/models/unless-aborted";
import { isAppError } from "@/lib/protocol/app-error";
import { describeError } from "@/lib/runtime/describe-error";
import type { Tool, Toolset } from "@/lib/tools/tool";
import { toolsetsOn } from "../../toolsets-on";
import type { TurnContext } from "../../turn-context";
import type { Draft } from "../draft";

/** OpenAI refuses more than 128 tools, and `ask_user` takes one place. */
const MAX_TOOLS = 127;

/** The tools that are switched on in this chat. A toolset that cannot be had leaves a notice, and the answer goes on. */
export async function gatherTools(turn: TurnContext, draft: Draft): Promise<Tool[]> {
  const { deps, store, conversation } = turn;
  async function toolsOf(toolset: Toolset): Promise<Tool[]> {
    try {
      return await unlessAborted(toolset.tools({ store, conversation, signal: draft.signal }), draft.signal);
    } catch (error) {
      draft.signal.throwIfAborted();
      deps.logger.warn({ toolset: toolset.id, error: describeError(error) }, "Could not list a toolset's tools");
      draft.notice(`The tools of ${toolset.name} were left out. ${isAppError(error) ? error.message : ""}`.trim());
      return [];
    }
  }

  const tools = (await Promise.all(toolsetsOn(turn).map(toolsOf))).flat();
  if (tools.length > MAX_TOOLS)
    draft.notice(`The model was given only ${MAX_TOOLS} of ${tools.length} tools. Switch some off for this chat.`);
  return tools.slice(0, MAX_TOOLS);
}
