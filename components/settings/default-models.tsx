import { splitModelRef } from "@/lib/protocol/model-ref";
import { useModelGroups } from "../model/use-model-groups";
import { useSetDefaults } from "../model/use-set-defaults";
import { Switch } from "../ui/switch";
import { ModelSelect } from "./model-select";

/** The admin's choices for everyone. */
export function DefaultModels({ offersBuiltIn }: { offersBuiltIn: boolean | undefined }) {
  const { list, groups } = useModelGroups(undefined);
  const { mutate, isPending, variables } = useSetDefaults();
  if (!list) return null;
  const shown = { ...list, offers_built_in: offersBuiltIn, ...(isPending && variables) };
  const hasDefault = splitModelRef(shown.default_model ?? "").model !== undefined;

  return (
    <>
      <ModelSelect
        label="Default model"
        hint="It answers everyone who has not picked another."
        groups={groups}
        value={hasDefault ? shown.default_model : null}
        none={hasDefault ? undefined : "Choose a model"}
        onChange={(default_model) => mutate({ default_model })}
      />
      <ModelSelect
        label="Quick model"
        hint="It writes cards, explanations and titles, so it sees parts of everyone's chats."
        groups={groups}
        value={shown.quick_model}
        none="None: each person's own, and no titles"
        onChange={(quick_model) => mutate({ quick_model })}
      />
      {shown.offers_built_in !== undefined && (
        <Switch
          label="Offer the built-in model"
          hint="When someone picks it, the Askback server downloads and runs it. It stays on while it is the default or the quick model."
          checked={shown.offers_built_in}
          onChange={(offers_built_in) => mutate({ offers_built_in })}
        />
      )}
    </>
  );
}
