import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { formatBytes } from "@/lib/client/format-bytes";
import { MODEL } from "@/lib/client/queries";
import { requestJson } from "@/lib/client/request";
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
  return [
    `They run on this computer, which has ${formatBytes(memory_bytes)} of memory.`,
    running &&
      `The chosen one runs on the ${running.gpu ? `GPU (${running.gpu})` : "processor"}, with a context of ${running.context_tokens.toLocaleString("en")} tokens.`,
    locked && "EMBEDDED_MODEL sets the model. Unset it to choose here.",
  ]
    .filter(Boolean)
    .join(" ");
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
    <Section title="Built-in models" text={data && describeComputer(data)}>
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
          <Field label="Another model from Hugging Face" hint="Write owner/name-GGUF, or owner/name/file.gguf.">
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
                <Button type="submit">Download</Button>
              </div>
            )}
          </Field>
        </form>
      )}
      <ErrorNotice error={change.error} />
      {deleting && (
        <ConfirmDialog
          title={`Delete ${deleting.name}?`}
          text="Its files are removed from this computer. You can download it again, and chats stay."
          confirmLabel="Delete"
          onConfirm={() => send({ action: "delete", source: deleting.source })}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </Section>
  );
}
