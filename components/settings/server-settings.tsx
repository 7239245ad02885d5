import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { CircleCheck } from "lucide-react";
import { useState } from "react";
import { MODEL, preferencesQuery } from "@/lib/client/queries";
import { requestJson } from "@/lib/client/request";
import type { ModelServer, ModelServerInput } from "@/lib/protocol/model-settings";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { Field } from "../ui/field";
import { Loading } from "../ui/loading";
import { Notice } from "../ui/notice";
import { Section } from "./section";
import { SERVER_PRESETS } from "./server-presets";

const PATH = "/api/settings/model";

export function ServerSettings() {
  const { data, error, refetch } = useQuery({
    queryKey: [...MODEL, "server"],
    queryFn: () => requestJson<ModelServer>(PATH),
  });
  return (
    <Section title="Model server" text="Any server that speaks OpenAI's API will do, on this computer or elsewhere.">
      {!data && (error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />)}
      {data?.source === "environment" && (
        <Notice>
          The environment sets the server{data.base_url && ` to ${data.base_url}`}. To change it here, unset
          OPENAI_BASE_URL and OPENAI_API_KEY, and restart Askback.
        </Notice>
      )}
      {data && data.source !== "environment" && <ServerForm server={data} />}
    </Section>
  );
}

type Step = "test" | "connect" | "disconnect";

async function run(step: Step, body: ModelServerInput): Promise<string> {
  if (step === "test") {
    const { models } = await requestJson<{ models: string[] }>(`${PATH}/test`, { method: "POST", body });
    return `The server answered, and offers ${models.length === 1 ? "1 model" : `${models.length} models`}.`;
  }
  await requestJson(PATH, step === "connect" ? { method: "PUT", body } : { method: "DELETE" });
  return step === "connect" ? "Connected." : "Disconnected. The built-in model will answer.";
}

function ServerForm({ server }: { server: ModelServer }) {
  const client = useQueryClient();
  const [form, setForm] = useState({ base_url: server.base_url ?? "", api_key: "", model: server.model ?? "" });
  const step = useMutation({
    meta: { inline: true },
    mutationFn: (step: Step) =>
      run(step, {
        base_url: form.base_url.trim(),
        api_key: form.api_key.trim() || undefined,
        model: form.model.trim() || undefined,
      }),
    async onSuccess(_said, step) {
      if (step === "test") return;
      setForm({ ...form, api_key: "" });
      await Promise.all([client.invalidateQueries({ queryKey: MODEL }), client.invalidateQueries(preferencesQuery)]);
    },
  });

  function change(fields: Partial<typeof form>) {
    setForm({ ...form, ...fields });
    step.reset();
  }
  const bind = (name: keyof typeof form) => ({
    value: form[name],
    spellCheck: false,
    onChange: (event: { target: { value: string } }) => change({ [name]: event.target.value }),
  });
  const isRunning = (name: Step) => step.isPending && step.variables === name;
  const keepsKey = server.has_key && form.base_url.trim() === server.base_url;

  return (
    <form
      className="flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        step.mutate("connect");
      }}
    >
      <div role="group" aria-label="Presets" className="flex flex-wrap gap-2">
        {SERVER_PRESETS.map(({ name, url }) => (
          <Button
            key={name}
            size="sm"
            aria-pressed={form.base_url === url}
            className="aria-pressed:border-accent aria-pressed:bg-accent-soft"
            // A key that was typed for one service must not go to another.
            onClick={() => change({ base_url: url, api_key: "", model: "" })}
          >
            {name}
          </Button>
        ))}
      </div>
      <Field label="Server URL">
        {(control) => (
          <input {...control} {...bind("base_url")} type="url" required placeholder="https://example.com/v1" />
        )}
      </Field>
      <Field label="API key" hint="It stays on the server, and is never shown again. Local servers seldom need one.">
        {(control) => (
          <input
            {...control}
            {...bind("api_key")}
            type="password"
            autoComplete="new-password"
            placeholder={keepsKey ? "Saved. Leave empty to keep it" : ""}
          />
        )}
      </Field>
      <Field label="Default model">
        {(control) => <input {...control} {...bind("model")} placeholder="Optional" />}
      </Field>
      <div className="flex flex-wrap gap-2">
        <Button type="submit" variant="primary" busy={isRunning("connect")} disabled={!form.base_url.trim()}>
          Connect
        </Button>
        <Button busy={isRunning("test")} disabled={!form.base_url.trim()} onClick={() => step.mutate("test")}>
          Test
        </Button>
        {server.source === "page" && (
          <Button variant="ghost" busy={isRunning("disconnect")} onClick={() => step.mutate("disconnect")}>
            Use the built-in model
          </Button>
        )}
      </div>
      <ErrorNotice error={step.error} />
      <p role="status" className="flex items-center gap-2 text-sm">
        {step.data && <CircleCheck className="size-4 shrink-0 text-accent" aria-hidden />}
        {step.data}
      </p>
    </form>
  );
}
