import { useMutation, useQuery } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { useState } from "react";
import { request, requestJson } from "@/lib/client/request";
import { formatDay } from "@/lib/client/text/formats";
import { t } from "@/lib/client/text/t";
import type { Invitation, NewInvitation } from "@/lib/protocol/accounts";
import { LIMITS } from "@/lib/protocol/limits";
import { Section } from "../settings/section";
import { Button } from "../ui/button";
import { CopyButton } from "../ui/copy-button";
import { ErrorNotice } from "../ui/error-notice";
import { IconButton } from "../ui/icon-button";
import { NameDialog } from "../ui/name-dialog";
import { Notice } from "../ui/notice";

const PATH = "/api/admin/invitations";

export function Invitations() {
  const { data, error, refetch } = useQuery({
    queryKey: ["invitations"],
    queryFn: () => requestJson<{ invitations: Invitation[] }>(PATH),
  });
  const [naming, setNaming] = useState(false);
  const [made, setMade] = useState<NewInvitation>();
  const revoke = useMutation({
    mutationFn: (id: string) => request(`${PATH}/${id}`, { method: "DELETE" }),
    onSettled: () => refetch(),
  });

  async function create(name: string) {
    setMade(await requestJson<NewInvitation>(PATH, { method: "POST", body: { name } }));
    await refetch();
  }

  return (
    <Section
      title={t("settings.invitations.title")}
      text={t("settings.invitations.text", { days: LIMITS.invitationDays })}
    >
      <ErrorNotice error={error} onRetry={refetch} />
      {made && data?.invitations.some(({ id }) => id === made.id) && (
        <Notice action={<CopyButton label={t("settings.invitations.copy")} text={made.url} />}>
          <p role="status">{t("settings.invitations.send", { name: made.name })}</p>
          <code className="text-ink">{made.url}</code>
        </Notice>
      )}
      <ul className="divide-y rounded-xl border text-sm empty:hidden">
        {data?.invitations.map(({ id, name, expires_at }) => (
          <li key={id} className="flex items-center justify-between gap-3 py-2 ps-3 pe-2">
            <div className="min-w-0">
              <bdi className="wrap-anywhere">{name || t("settings.invitations.anyone")}</bdi>
              <p className="text-xs text-muted">{t("settings.invitations.about", { date: formatDay(expires_at) })}</p>
            </div>
            <IconButton
              icon={Trash2}
              label={name ? t("settings.invitations.revoke", { name }) : t("settings.invitations.revoke_open")}
              onClick={() => revoke.mutate(id)}
            />
          </li>
        ))}
      </ul>
      <Button className="self-start" onClick={() => setNaming(true)}>
        {t("settings.invitations.invite")}
      </Button>
      {naming && (
        <NameDialog
          title={t("settings.invitations.for_whom")}
          submitLabel={t("settings.invitations.make")}
          onSubmit={create}
          onClose={() => setNaming(false)}
        />
      )}
    </Section>
  );
}
