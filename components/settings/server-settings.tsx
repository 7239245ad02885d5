import { useQuery, useQueryClient } from "@tanstack/react-query";
import { CircleCheck, Plus } from "lucide-react";
import { useRef, useState } from "react";
import { MODEL, preferencesQuery } from "@/lib/client/queries";
import { requestJson } from "@/lib/client/request";
import { t } from "@/lib/client/text/t";
import type { ConnectionSettings } from "@/lib/protocol/model-settings";
import { useModelGroups } from "../model/use-model-groups";
import { Button } from "../ui/button";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { ErrorNotice } from "../ui/error-notice";
import { Loading } from "../ui/loading";
import { DefaultModels } from "./default-models";
import { Section } from "./section";
import { CONNECTIONS_PATH, ServerForm, type Server } from "./server-form";
import { ServerRow } from "./server-row";

type Open = { step: "add" } | { step: "edit" | "remove"; server: Server } | { step: "none"; said?: string };

export function ServerSettings({ hasAccounts }: { hasAccounts: boolean }) {
  const client = useQueryClient();
  const { data, error, refetch } = useQuery({
    queryKey: [...MODEL, "servers"],
    queryFn: () => requestJson<ConnectionSettings>(CONNECTIONS_PATH),
  });
  const { groups } = useModelGroups(undefined);
  const [open, setOpen] = useState<Open>({ step: "none" });
  const status = useRef<HTMLParagraphElement>(null);
  const servers = data?.servers ?? [];
  const isFirst = data?.servers.length === 0;

  /** The button that was pressed is about to go, so the focus moves to what is said of it. */
  function close(said?: string) {
    setOpen({ step: "none", said });
    status.current?.focus();
  }
  async function changed(said: string) {
    void client.invalidateQueries({ queryKey: MODEL });
    await Promise.all([refetch(), client.invalidateQueries(preferencesQuery)]);
    close(said);
  }

  return (
    <>
      <Section title={t("settings.servers.title")} text={t("settings.servers.text")}>
        {!data && (error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />)}
        {servers.map((server) =>
          open.step === "edit" && open.server.id === server.id ? (
            <ServerForm
              key={server.id}
              server={server}
              onSaved={() => changed(t("settings.servers.saved"))}
              onCancel={() => close()}
            />
          ) : (
            <ServerRow
              key={server.id}
              server={server}
              error={groups.find(({ id }) => id === server.id)?.error}
              onEdit={() => setOpen({ step: "edit", server })}
              onRemove={() => setOpen({ step: "remove", server })}
            />
          ),
        )}
        {isFirst || open.step === "add" ? (
          <ServerForm
            onSaved={() => changed(t("settings.servers.connected"))}
            onCancel={isFirst ? undefined : () => close()}
          />
        ) : (
          data && (
            <Button className="self-start" onClick={() => setOpen({ step: "add" })}>
              <Plus aria-hidden />
              {t("settings.servers.add")}
            </Button>
          )
        )}
        <p
          ref={status}
          tabIndex={-1}
          role="status"
          className="flex items-center gap-2 text-sm outline-none empty:-mt-3"
        >
          {open.step === "none" && open.said && (
            <>
              <CircleCheck className="size-4 shrink-0 text-accent" aria-hidden />
              {open.said}
            </>
          )}
        </p>
      </Section>
      {servers.length > 0 && <DefaultModels offersBuiltIn={hasAccounts ? data?.offers_built_in : undefined} />}
      {open.step === "remove" && (
        <ConfirmDialog
          title={t("settings.confirm_remove", { name: open.server.name })}
          text={t("settings.servers.remove_text")}
          confirmLabel={t("common.remove")}
          onConfirm={() =>
            requestJson(`${CONNECTIONS_PATH}/${open.server.id}`, { method: "DELETE" }).then(() =>
              changed(t("settings.servers.removed")),
            )
          }
          onClose={() => setOpen((now) => (now.step === "remove" ? { step: "none" } : now))}
        />
      )}
    </>
  );
}
