import { useMutation, useQuery } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { useState } from "react";
import { request, requestJson } from "@/lib/client/request";
import { formatDay } from "@/lib/client/text/formats";
import { t } from "@/lib/client/text/t";
import type { ApiKey } from "@/lib/protocol/accounts";
import { Section } from "../settings/section";
import { Button } from "../ui/button";
import { CopyButton } from "../ui/copy-button";
import { ErrorNotice } from "../ui/error-notice";
import { IconButton } from "../ui/icon-button";
import { NameDialog } from "../ui/name-dialog";
import { Notice } from "../ui/notice";

type NewKey = ApiKey & { key: string };

export function ApiKeys() {
  const { data, error, refetch } = useQuery({
    queryKey: ["keys"],
    queryFn: () => requestJson<{ keys: ApiKey[] }>("/api/keys"),
  });
  const [naming, setNaming] = useState(false);
  const [made, setMade] = useState<NewKey>();
  const revoke = useMutation({
    mutationFn: (id: string) => request(`/api/keys/${id}`, { method: "DELETE" }),
    onSuccess: () => refetch(),
  });

  async function create(name: string) {
    setMade(await requestJson<NewKey>("/api/keys", { method: "POST", body: { name } }));
    await refetch();
  }

  return (
    <Section title={t("settings.api_keys.title")} text={t("settings.api_keys.text")}>
      <ErrorNotice error={error} onRetry={refetch} />
      {made && data?.keys.some(({ id }) => id === made.id) && (
        <Notice action={<CopyButton label={t("settings.api_keys.copy")} text={made.key} />}>
          <p role="status">{t("settings.api_keys.copy_now")}</p>
          <code className="text-ink">{made.key}</code>
        </Notice>
      )}
      <ul className="divide-y rounded-xl border text-sm empty:hidden">
        {data?.keys.map(({ id, name, hint, created_at }) => (
          <li key={id} className="flex items-center justify-between gap-3 py-2 ps-3 pe-2">
            <div className="min-w-0">
              <bdi className="wrap-anywhere">{name}</bdi>
              <p className="text-xs text-muted">
                {t("settings.api_keys.about", { hint, date: formatDay(created_at) })}
              </p>
            </div>
            <IconButton
              icon={Trash2}
              label={t("settings.api_keys.revoke", { name })}
              onClick={() => revoke.mutate(id)}
            />
          </li>
        ))}
      </ul>
      <Button className="self-start" onClick={() => setNaming(true)}>
        {t("settings.api_keys.new")}
      </Button>
      {naming && (
        <NameDialog
          title={t("settings.api_keys.new_title")}
          submitLabel={t("common.create")}
          onSubmit={create}
          onClose={() => setNaming(false)}
        />
      )}
    </Section>
  );
}
