import { Settings } from "lucide-react";
import { t } from "@/lib/client/text/t";
import type { ToolList } from "@/lib/protocol/tools";
import { openSettings } from "../shell/panels";
import { Menu, MenuCheckbox, MenuItem, type MenuProps } from "../ui/menu";
import type { ToolSwitches } from "./tools-button";

export function ToolsMenu({
  toolsets,
  toolsOff,
  setToolsOff,
  ...menu
}: MenuProps & ToolSwitches & Pick<ToolList, "toolsets">) {
  return (
    <Menu {...menu}>
      {toolsets.map(({ id, name }) => (
        <MenuCheckbox
          key={id}
          checked={!toolsOff.includes(id)}
          onChange={(isOn) => setToolsOff(isOn ? toolsOff.filter((other) => other !== id) : [...toolsOff, id])}
        >
          {name}
        </MenuCheckbox>
      ))}
      <MenuItem icon={Settings} onClick={() => openSettings("tools")}>
        {t("tool.settings")}
      </MenuItem>
    </Menu>
  );
}
