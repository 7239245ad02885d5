import { useMutation, useQuery } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { useState } from "react";
import { request, requestJson } from "@/lib/client/request";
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
    <Section title="API keys" text="A key lets a script or another client act as you. Send it as a bearer token.">
      <ErrorNotice error={error} onRetry={refetch} />
      {made && data?.keys.some(({ id }) => id === made.id) && (
        <Notice action={<CopyButton label="Copy the key" text={made.key} />}>
          <p role="status">Copy this key now. It is not shown again.</p>
          <code className="text-ink">{made.key}</code>
        </Notice>
      )}
      <ul className="divide-y rounded-xl border text-sm empty:hidden">
        {data?.keys.map(({ id, name, hint, created_at }) => (
          <li key={id} className="flex items-center justify-between gap-3 py-2 ps-3 pe-2">
            <div className="min-w-0">
              <bdi className="wrap-anywhere">{name}</bdi>
              <p className="text-xs text-muted">
                Ends in {hint} · made on {new Date(created_at).toLocaleDateString()}
              </p>
            </div>
            <IconButton icon={Trash2} label={`Revoke ${name}`} onClick={() => revoke.mutate(id)} />
          </li>
        ))}
      </ul>
      <Button className="self-start" onClick={() => setNaming(true)}>
        New key
      </Button>
      {naming && (
        <NameDialog title="New API key" submitLabel="Create" onSubmit={create} onClose={() => setNaming(false)} />
      )}
    </Section>
  );
}
