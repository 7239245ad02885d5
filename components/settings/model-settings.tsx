import { useQuery } from "@tanstack/react-query";
import { modelsQuery } from "@/lib/client/queries";
import { describeDestination } from "../model/describe-destination";
import { useModel } from "../model/use-model";
import { ErrorNotice } from "../ui/error-notice";
import { inputClass } from "../ui/field";
import { Loading } from "../ui/loading";
import { Section, type SectionProps } from "./section";
import { ServerSettings } from "./server-settings";
import { WordingSuggestion } from "./wording-suggestion";

export function ModelSettings(props: SectionProps) {
  const { session, update } = props;
  const model = useModel();
  const list = useQuery({ ...modelsQuery, enabled: model?.kind === "remote" });
  if (!model) return <Loading />;
  const names = new Set([...(model.name ? [model.name] : []), ...(list.data ?? [])].sort());
  const where = describeDestination(model.destination, session.auth);

  return (
    <>
      {model.kind === "embedded" ? (
        <Section
          title={`Built-in model: ${model.name?.split("/").at(-1)}`}
          text={`${where} This model is small, so it is slow and often wrong. A model server gives much better answers.`}
        />
      ) : (
        <Section title="Model" text={where}>
          <select
            aria-label="Model"
            className={inputClass}
            value={model.name ?? ""}
            onChange={(event) => update({ model: event.target.value })}
          >
            {!model.name && (
              <option value="" disabled>
                Choose a model
              </option>
            )}
            {[...names].map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
          <ErrorNotice error={list.error} onRetry={list.refetch} />
          <WordingSuggestion {...props} />
        </Section>
      )}
      {session.user?.admin ? (
        <ServerSettings />
      ) : (
        <Section title="Model server" text="Only an administrator can change the model server." />
      )}
    </>
  );
}
