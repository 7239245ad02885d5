import { t } from "@/lib/client/text/t";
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
        label={t("settings.defaults.model")}
        hint={t("settings.defaults.model_hint")}
        groups={groups}
        value={hasDefault ? shown.default_model : null}
        none={hasDefault ? undefined : t("model.choose")}
        onChange={(default_model) => mutate({ default_model })}
      />
      <ModelSelect
        label={t("settings.defaults.quick")}
        hint={t("settings.defaults.quick_hint")}
        groups={groups}
        value={shown.quick_model}
        none={t("settings.defaults.no_quick")}
        onChange={(quick_model) => mutate({ quick_model })}
      />
      {shown.offers_built_in !== undefined && (
        <Switch
          label={t("settings.defaults.offer")}
          hint={t("settings.defaults.offer_hint")}
          checked={shown.offers_built_in}
          onChange={(offers_built_in) => mutate({ offers_built_in })}
        />
      )}
    </>
  );
}
