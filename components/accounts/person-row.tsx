import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { request } from "@/lib/client/request";
import { toast } from "@/lib/client/toasts";
import type { Person } from "@/lib/protocol/accounts";
import { Button } from "../ui/button";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { FormDialog } from "../ui/form-dialog";
import { PasswordField } from "./password-field";

const urlOf = ({ id }: Person) => `/api/admin/users/${encodeURIComponent(id)}`;

function ResetPassword({ person, onClose }: { person: Person; onClose: () => void }) {
  const [password, setPassword] = useState("");

  async function reset() {
    await request(`${urlOf(person)}/password`, { method: "PUT", body: { password } });
    toast(`${person.name} is signed out everywhere, and their API keys are revoked. Give them the new password.`);
  }

  return (
    <FormDialog title={`New password for ${person.name}`} submitLabel="Set password" onSubmit={reset} onClose={onClose}>
      <PasswordField label="New password" isNew value={password} onChange={setPassword} />
    </FormDialog>
  );
}

export function PersonRow({ person, onChanged }: { person: Person; onChanged: () => Promise<unknown> }) {
  const { name, email, admin, disabled } = person;
  const [dialog, setDialog] = useState<"password" | "disable" | "remove" | null>(null);
  const close = () => setDialog(null);
  const toggle = () => request(urlOf(person), { method: "PATCH", body: { disabled: !disabled } }).then(onChanged);
  const enable = useMutation({ mutationFn: toggle });

  return (
    <li className="flex flex-wrap items-center justify-between gap-x-3 gap-y-2 px-3 py-2">
      <div className="min-w-0 wrap-anywhere">
        <bdi>{name}</bdi>
        {disabled && <span className="ms-2 text-xs text-danger">Disabled</span>}
        <p className="text-xs text-muted">{email}</p>
      </div>
      {admin ? (
        <span className="text-xs text-muted">Admin</span>
      ) : (
        <div className="flex flex-wrap gap-2">
          <Button size="sm" aria-label={`Reset password of ${name}`} onClick={() => setDialog("password")}>
            Reset password
          </Button>
          <Button
            size="sm"
            aria-label={`${disabled ? "Enable" : "Disable"} ${name}`}
            busy={enable.isPending}
            onClick={() => (disabled ? enable.mutate() : setDialog("disable"))}
          >
            {disabled ? "Enable" : "Disable"}
          </Button>
          <Button size="sm" aria-label={`Remove ${name}`} onClick={() => setDialog("remove")}>
            Remove
          </Button>
        </div>
      )}
      {dialog === "password" && <ResetPassword person={person} onClose={close} />}
      {dialog === "disable" && (
        <ConfirmDialog
          title={`Disable ${name}?`}
          text="They are signed out everywhere and their API keys are revoked. Their data is kept, and you can enable them again."
          confirmLabel="Disable"
          onConfirm={toggle}
          onClose={close}
        />
      )}
      {dialog === "remove" && (
        <ConfirmDialog
          title={`Remove ${name}?`}
          text="Their account, chats, notes, files and API keys are erased. This cannot be undone."
          confirmLabel="Remove"
          onConfirm={() => request(urlOf(person), { method: "DELETE" }).then(onChanged)}
          onClose={close}
        />
      )}
    </li>
  );
}
