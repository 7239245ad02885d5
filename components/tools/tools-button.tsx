import { useQuery } from "@tanstack/react-query";
import { Wrench } from "lucide-react";
import { viewOnDemand } from "@/lib/client/on-demand";
import { t } from "@/lib/client/text/t";
import { toolsQuery } from "@/lib/client/tools";
import { IconButton } from "../ui/icon-button";
import { useMenu } from "../ui/use-menu";

const ToolsMenu = viewOnDemand(async () => (await import("./tools-menu")).ToolsMenu);

export interface ToolSwitches {
  toolsOff: string[];
  setToolsOff: (ids: string[]) => void;
}

/** It shows only once the server has tools. */
export function ToolsButton(switches: ToolSwitches) {
  const toolsets = useQuery(toolsQuery).data?.toolsets ?? [];
  const { trigger, menu } = useMenu(ToolsMenu.preload);
  if (toolsets.length === 0) return null;
  const on = toolsets.filter(({ id }) => !switches.toolsOff.includes(id)).length;
  return (
    <>
      <IconButton
        icon={Wrench}
        label={t("tool.switched_on", { on, count: toolsets.length })}
        className={on > 0 ? "text-accent!" : undefined}
        {...trigger}
      />
      {menu && <ToolsMenu {...menu} {...switches} toolsets={toolsets} />}
    </>
  );
}
