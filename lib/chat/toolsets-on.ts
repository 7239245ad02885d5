import { toolsOff } from "@/lib/store/rows";
import type { Toolset } from "@/lib/tools/tool";
import type { TurnContext } from "./turn-context";

/** The toolsets that are switched on in this chat. */
export function toolsetsOn({ deps, conversation }: TurnContext): Toolset[] {
  const off = toolsOff(conversation);
  return deps.tools?.toolsets().filter(({ id }) => !off.includes(id)) ?? [];
}
