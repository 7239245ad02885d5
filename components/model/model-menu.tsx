import { useQuery } from "@tanstack/react-query";
import { Settings } from "lucide-react";
import { modelsQuery } from "@/lib/client/queries";
import { useUpdatePreferences } from "@/lib/client/use-update-preferences";
import { openSettings } from "../shell/panels";
import { Menu, MenuChoices, MenuItem, type MenuProps } from "../ui/menu";

/** A router can offer hundreds of models. The settings list them all. */
const MOST_LISTED = 12;

export function ModelMenu({ current, ...menu }: MenuProps & { current: string | null }) {
  const { data: models = [] } = useQuery(modelsQuery);
  const update = useUpdatePreferences();
  const listed = models.slice(0, MOST_LISTED);
  if (current && !listed.includes(current)) listed.unshift(current);
  return (
    <Menu {...menu}>
      <MenuChoices
        options={listed}
        value={current}
        onChange={(model) => model !== current && update.mutate({ model })}
      />
      <MenuItem icon={Settings} onClick={() => openSettings("model")}>
        {models.length > MOST_LISTED ? `All ${models.length} models` : "Model settings"}
      </MenuItem>
    </Menu>
  );
}
