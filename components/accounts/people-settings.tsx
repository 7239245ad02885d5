import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { request, requestJson } from "@/lib/client/request";
import { toast } from "@/lib/client/toasts";
import type { User } from "@/lib/protocol/session";
import { Section, type SectionProps } from "../settings/section";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { FormDialog } from "../ui/form-dialog";
import { Switch } from "../ui/switch";
import { PasswordField } from "./password-field";

function ResetPassword({ user, onClose }: { user: User; onClose: () => void }) {
  const [password, setPassword] = useState("");

  async function reset() {
    await request(`/api/admin/users/${user.id}/password`, { method: "PUT", body: { password } });
    toast(`${user.name} is signed out everywhere. Give them the new password.`);
  }

  return (
    <FormDialog title={`New password for ${user.name}`} submitLabel="Set password" onSubmit={reset} onClose={onClose}>
      <PasswordField label="New password" isNew value={password} onChange={setPassword} />
    </FormDialog>
  );
}

export function PeopleSettings({ session }: SectionProps) {
  const client = useQueryClient();
  const { data, error, refetch } = useQuery({
    queryKey: ["users"],
    queryFn: () => requestJson<{ users: User[] }>("/api/admin/users"),
  });
  const [resetting, setResetting] = useState<User | null>(null);
  const signUp = useMutation({
    mutationFn: (open: boolean) => request("/api/admin/sign-up", { method: "PUT", body: { open } }),
    onSuccess: () => client.invalidateQueries({ queryKey: ["session"] }),
  });

  return (
    <>
      <Switch
        label="Open sign-up"
        hint="While this is on, anyone who can reach this server can make an account and use its model."
        checked={session.sign_up_open}
        onChange={signUp.mutate}
      />
      <Section title="Accounts">
        <ErrorNotice error={error} onRetry={refetch} />
        <ul className="divide-y rounded-xl border text-sm empty:hidden">
          {data?.users.map((user) => (
            <li key={user.id} className="flex items-center justify-between gap-3 px-3 py-2">
              <div className="min-w-0 wrap-anywhere">
                <bdi>{user.name}</bdi>
                <p className="text-xs text-muted">{user.email}</p>
              </div>
              {user.admin ? (
                <span className="text-xs text-muted">Admin</span>
              ) : (
                <Button size="sm" aria-label={`Reset password of ${user.name}`} onClick={() => setResetting(user)}>
                  Reset password
                </Button>
              )}
            </li>
          ))}
        </ul>
        {resetting && <ResetPassword user={resetting} onClose={() => setResetting(null)} />}
      </Section>
    </>
  );
}
