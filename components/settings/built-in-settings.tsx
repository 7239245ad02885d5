import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { formatBytes } from "@/lib/client/format-bytes";
import { MODEL } from "@/lib/client/queries";
import { requestJson } from "@/lib/client/request";
import { sentences, t } from "@/lib/client/text/t";
import type { BuiltInAction, BuiltInModel, BuiltInModels } from "@/lib/protocol/built-in-models";
import { Button } from "../ui/button";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { ErrorNotice } from "../ui/error-notice";
import { Field } from "../ui/field";
import { Loading } from "../ui/loading";
import { BuiltInRow } from "./built-in-row";
import { Section } from "./section";

const PATH = "/api/settings/built-in";
const KEY = [...MODEL, "built-in"];
const POLL_MS = 1000;

function describeComputer({ memory_bytes, running, locked }: BuiltInModels): string {
  return sentences(
    t("settings.built_in.memory", { memory: formatBytes(memory_bytes) }),
    running &&
      (running.gpu
        ? t("settings.built_in.on_gpu", { gpu: running.gpu, count: running.context_tokens })
        : t("settings.built_in.on_processor", { count: running.context_tokens })),
    locked && t("settings.built_in.locked"),
  );
}

export function BuiltInSettings() {
  const client = useQueryClient();
  const { data, error, refetch } = useQuery({
    queryKey: KEY,
    queryFn: () => requestJson<BuiltInModels>(PATH),
    staleTime: 0,
    refetchInterval: ({ state }) => state.data?.models.some(({ status }) => status?.state === "preparing") && POLL_MS,
  });
  const [source, setSource] = useState("");
  const [deleting, setDeleting] = useState<BuiltInModel>();

  async function send(body: BuiltInAction) {
    client.setQueryData(KEY, await requestJson<BuiltInModels>(PATH, { method: "POST", body }));
    void client.invalidateQueries({ queryKey: MODEL });
  }
  const change = useMutation({ meta: { inline: true }, mutationFn: send });

  return (
    <Section title={t("settings.built_in.title")} text={data && describeComputer(data)}>
      {!data && (error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />)}
      <ul className="divide-y rounded-xl border empty:hidden">
        {data?.models.map((model) => (
          <BuiltInRow
            key={model.source}
            model={model}
            onAction={(action) =>
              action === "delete" ? setDeleting(model) : change.mutate({ action, source: model.source })
            }
          />
        ))}
      </ul>
      {data && !data.locked && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            change.mutate({ action: "download", source }, { onSuccess: () => setSource("") });
          }}
        >
          <Field label={t("settings.built_in.another")} hint={t("settings.built_in.another_hint")}>
            {(control) => (
              <div className="flex gap-2">
                <input
                  {...control}
                  required
                  autoCapitalize="none"
                  spellCheck={false}
                  value={source}
                  onChange={(event) => setSource(event.target.value)}
                />
                <Button type="submit">{t("settings.built_in.download")}</Button>
              </div>
            )}
          </Field>
        </form>
      )}
      <ErrorNotice error={change.error} />
      {deleting && (
        <ConfirmDialog
          title={t("settings.built_in.confirm_delete", { name: deleting.name })}
          text={t("settings.built_in.delete_text")}
          confirmLabel={t("common.delete")}
          onConfirm={() => send({ action: "delete", source: deleting.source })}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </Section>
  );
}
