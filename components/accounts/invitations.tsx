import { useMutation, useQuery } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { useState } from "react";
import { request, requestJson } from "@/lib/client/request";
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
    <Section title="Invitations" text={`A link lets one person make an account, within ${LIMITS.invitationDays} days.`}>
      <ErrorNotice error={error} onRetry={refetch} />
      {made && data?.invitations.some(({ id }) => id === made.id) && (
        <Notice action={<CopyButton label="Copy the link" text={made.url} />}>
          <p role="status">Send this link to {made.name}. It is not shown again.</p>
          <code className="text-ink">{made.url}</code>
        </Notice>
      )}
      <ul className="divide-y rounded-xl border text-sm empty:hidden">
        {data?.invitations.map(({ id, name, expires_at }) => (
          <li key={id} className="flex items-center justify-between gap-3 py-2 ps-3 pe-2">
            <div className="min-w-0">
              <bdi className="wrap-anywhere">{name || "Anyone"}</bdi>
              <p className="text-xs text-muted">
                Not used yet · expires on {new Date(expires_at).toLocaleDateString()}
              </p>
            </div>
            <IconButton
              icon={Trash2}
              label={`Revoke the invitation for ${name || "anyone"}`}
              onClick={() => revoke.mutate(id)}
            />
          </li>
        ))}
      </ul>
      <Button className="self-start" onClick={() => setNaming(true)}>
        Invite someone
      </Button>
      {naming && (
        <NameDialog
          title="Who is it for?"
          submitLabel="Make a link"
          onSubmit={create}
          onClose={() => setNaming(false)}
        />
      )}
    </Section>
  );
}
