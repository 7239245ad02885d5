import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { request } from "@/lib/client/request";
import { t } from "@/lib/client/text/t";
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
    toast(t("settings.people.was_reset", { name: person.name }));
  }

  return (
    <FormDialog
      title={t("settings.people.reset_title", { name: person.name })}
      submitLabel={t("settings.people.set_password")}
      onSubmit={reset}
      onClose={onClose}
    >
      <PasswordField label={t("settings.password.new")} isNew value={password} onChange={setPassword} />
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
        {disabled && <span className="ms-2 text-xs text-danger">{t("settings.people.disabled")}</span>}
        <p className="text-xs text-muted">{email}</p>
      </div>
      {admin ? (
        <span className="text-xs text-muted">{t("settings.people.admin")}</span>
      ) : (
        <div className="flex flex-wrap gap-2">
          <Button
            size="sm"
            aria-label={t("settings.people.reset_named", { name })}
            onClick={() => setDialog("password")}
          >
            {t("settings.people.reset")}
          </Button>
          <Button
            size="sm"
            aria-label={t(disabled ? "settings.people.enable_named" : "settings.people.disable_named", { name })}
            busy={enable.isPending}
            onClick={() => (disabled ? enable.mutate() : setDialog("disable"))}
          >
            {disabled ? t("settings.people.enable") : t("settings.people.disable")}
          </Button>
          <Button size="sm" aria-label={t("common.remove_named", { name })} onClick={() => setDialog("remove")}>
            {t("common.remove")}
          </Button>
        </div>
      )}
      {dialog === "password" && <ResetPassword person={person} onClose={close} />}
      {dialog === "disable" && (
        <ConfirmDialog
          title={t("settings.people.confirm_disable", { name })}
          text={t("settings.people.disable_text")}
          confirmLabel={t("settings.people.disable")}
          onConfirm={toggle}
          onClose={close}
        />
      )}
      {dialog === "remove" && (
        <ConfirmDialog
          title={t("settings.confirm_remove", { name })}
          text={t("settings.people.remove_text")}
          confirmLabel={t("common.remove")}
          onConfirm={() => request(urlOf(person), { method: "DELETE" }).then(onChanged)}
          onClose={close}
        />
      )}
    </li>
  );
}
