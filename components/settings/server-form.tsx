import { useMutation } from "@tanstack/react-query";
import { CircleCheck } from "lucide-react";
import { useEffect, useId, useRef, useState } from "react";
import { requestJson } from "@/lib/client/request";
import { sentences, t } from "@/lib/client/text/t";
import { MODEL_PRESETS, presetFor } from "@/lib/protocol/model-presets";
import type { ConnectionSettings, ServerCheck } from "@/lib/protocol/model-settings";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { Field } from "../ui/field";

export const CONNECTIONS_PATH = "/api/settings/connections";

export type Server = ConnectionSettings["servers"][number];

interface Props {
  /** The one to change. Left out: a new one. */
  server?: Server;
  onSaved: () => Promise<void>;
  onCancel: (() => void) | undefined;
}

function describeCheck({ models, model, context_tokens }: ServerCheck): string {
  return sentences(
    context_tokens
      ? t("settings.servers.answered_with_context", { model, count: context_tokens })
      : t("settings.servers.answered", { model }),
    models.length > 1 && t("settings.servers.offers", { count: models.length }),
  );
}

export function ServerForm({ server, onSaved, onCancel }: Props) {
  const listId = useId();
  const saved = { name: server?.name ?? "", base_url: server?.base_url ?? "", api_key: "", model: server?.model ?? "" };
  const [form, setForm] = useState(saved);
  const [models, setModels] = useState<string[]>([]);
  const base_url = form.base_url.trim();
  const preset = presetFor(base_url);

  const step = useMutation({
    meta: { inline: true },
    async mutationFn(step: "test" | "connect") {
      const body = { base_url, api_key: form.api_key.trim() || undefined, model: form.model.trim() || undefined };
      if (step === "test") {
        const request = { method: "POST", body: { ...body, connection: server?.id } } as const;
        const check = await requestJson<ServerCheck>("/api/settings/model/test", request);
        setModels(check.models);
        return describeCheck(check);
      }
      await requestJson(server ? `${CONNECTIONS_PATH}/${server.id}` : CONNECTIONS_PATH, {
        method: server ? "PUT" : "POST",
        body: { ...body, name: form.name.trim() || undefined },
      });
      await onSaved();
      return undefined;
    },
  });

  // The buttons can be the last thing in view, and what is said of them must not land below the edge.
  const outcome = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (step.status !== "idle") outcome.current?.scrollIntoView({ block: "nearest" });
  }, [step.status]);

  function change(fields: Partial<typeof form>) {
    setForm({ ...form, ...fields });
    step.reset();
  }
  /** The saved name and model belong to the saved server, and do not follow the form to another. */
  function moveTo(url: string, fields: Partial<typeof form> = {}) {
    const unlessSaved = (name: "name" | "model") => (form[name] === saved[name] ? "" : form[name]);
    setModels([]);
    change({ base_url: url, name: unlessSaved("name"), model: unlessSaved("model"), ...fields });
  }
  const bind = (name: keyof typeof form) => ({
    value: form[name],
    spellCheck: false,
    onChange: ({ target: { value } }: { target: { value: string } }) =>
      name === "base_url" ? moveTo(value) : change({ [name]: value }),
  });
  const isRunning = (name: typeof step.variables) => step.isPending && step.variables === name;
  const keepsKey = server?.has_key && base_url === server.base_url;

  return (
    <form
      className="flex flex-col gap-3 rounded-xl border p-3.5"
      onSubmit={(event) => {
        event.preventDefault();
        if (!step.isPending) step.mutate("connect");
      }}
    >
      <div role="group" aria-label={t("settings.servers.presets")} className="flex flex-wrap gap-2">
        {MODEL_PRESETS.map((each) => (
          <Button
            key={each.name}
            size="sm"
            aria-pressed={each === preset}
            className="aria-pressed:border-accent aria-pressed:bg-accent-soft"
            // A key that was typed for one service must not go to another.
            onClick={() => moveTo(each.url, { api_key: "", model: "" })}
          >
            {each.name}
          </Button>
        ))}
      </div>
      <Field label={t("settings.servers.url")}>
        {(control) => (
          <input
            {...control}
            {...bind("base_url")}
            type="url"
            required
            // It takes the place of the button that opened it.
            autoFocus={onCancel !== undefined}
            placeholder="https://example.com/v1"
          />
        )}
      </Field>
      <Field
        label={t("settings.servers.key")}
        hint={sentences(
          preset?.isHosted
            ? t("settings.servers.key_needed", { name: preset.name })
            : t("settings.servers.key_not_needed"),
          t("settings.servers.key_hidden"),
        )}
      >
        {(control) => (
          <input
            {...control}
            {...bind("api_key")}
            type="password"
            autoComplete="new-password"
            placeholder={keepsKey ? t("settings.servers.key_saved") : ""}
          />
        )}
      </Field>
      <div className="grid gap-3 sm:grid-cols-2">
        <Field label={t("settings.servers.model")}>
          {(control) => (
            <input
              {...control}
              {...bind("model")}
              list={listId}
              maxLength={300}
              placeholder={t("settings.servers.optional")}
            />
          )}
        </Field>
        <Field label={t("common.name")}>
          {(control) => (
            <input
              {...control}
              {...bind("name")}
              maxLength={60}
              placeholder={preset?.name ?? t("settings.servers.optional")}
            />
          )}
        </Field>
      </div>
      <datalist id={listId}>
        {models.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <div className="flex flex-wrap gap-2">
        <Button type="submit" variant="primary" busy={isRunning("connect")} disabled={!base_url}>
          {server ? t("common.save") : t("settings.servers.connect")}
        </Button>
        <Button busy={isRunning("test")} disabled={!base_url} onClick={() => step.mutate("test")}>
          {t("settings.servers.test")}
        </Button>
        {onCancel && (
          <Button variant="ghost" onClick={onCancel}>
            {t("common.cancel")}
          </Button>
        )}
      </div>
      <div ref={outcome} className="scroll-mb-8">
        <ErrorNotice error={step.error} />
        <p role="status" className="flex items-center gap-2 text-sm wrap-anywhere">
          {step.data && <CircleCheck className="size-4 shrink-0 text-accent" aria-hidden />}
          {step.isPending ? t("settings.servers.testing") : step.data}
        </p>
      </div>
    </form>
  );
}
