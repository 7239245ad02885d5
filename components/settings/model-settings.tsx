import { t } from "@/lib/client/text/t";
import { splitModelRef } from "@/lib/protocol/model-ref";
import { describeDestination } from "../model/describe-destination";
import { useChooseModel } from "../model/use-choose-model";
import { useModel } from "../model/use-model";
import { useModelGroups } from "../model/use-model-groups";
import { Loading } from "../ui/loading";
import { BuiltInSettings } from "./built-in-settings";
import { ModelLimits } from "./model-limits";
import { ModelSelect } from "./model-select";
import { Section, type SectionProps } from "./section";
import { ServerSettings } from "./server-settings";
import { WordingSuggestion } from "./wording-suggestion";

export function ModelSettings(props: SectionProps) {
  const { session, preferences } = props;
  const model = useModel();
  const { list, groups } = useModelGroups(model?.ref);
  const choose = useChooseModel();
  if (!model) return <Loading />;
  const byDefault = splitModelRef(list?.default_model ?? "").model;
  // What was just picked shows at once. A name with no connection shows as the model that it comes to.
  const isListed = groups.some(({ items }) => items.some(({ ref }) => ref === preferences.model));

  return (
    <>
      <div className="flex flex-col gap-3">
        <ModelSelect
          label={t("settings.model.yours")}
          hint={describeDestination(model, session.auth)}
          groups={groups}
          value={isListed ? preferences.model : preferences.model && model.ref}
          none={
            byDefault
              ? t("settings.model.default_named", { name: byDefault })
              : model.needsChoice
                ? t("model.choose")
                : t("settings.model.default")
          }
          onChange={choose}
        />
        {model.kind === "remote" && model.name && <ModelLimits />}
        {model.kind === "remote" && <WordingSuggestion {...props} />}
      </div>
      {model.kind === "embedded" && (
        <Section
          title={t("settings.model.built_in", { name: model.name?.split("/").at(-1) })}
          text={t("settings.model.is_small")}
        />
      )}
      {session.user?.admin ? (
        <ServerSettings hasAccounts={session.auth !== "local"} />
      ) : (
        <Section title={t("settings.servers.title")} text={t("settings.servers.admin_only")} />
      )}
      {session.user?.admin && <BuiltInSettings />}
    </>
  );
}
