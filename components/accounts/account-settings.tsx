import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { goToSignIn } from "@/lib/client/go-to-sign-in";
import { removeLocal } from "@/lib/client/local-storage";
import { accountKey } from "@/lib/client/page-account";
import { request } from "@/lib/client/request";
import { isDraft } from "@/lib/client/saving/drafts";
import { discardTexts, openTexts } from "@/lib/client/saving/open-texts";
import { t } from "@/lib/client/text/t";
import { toast } from "@/lib/client/toasts";
import { Section, type SectionProps } from "../settings/section";
import { Button } from "../ui/button";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { FormDialog } from "../ui/form-dialog";
import { ApiKeys } from "./api-keys";
import { PasswordField } from "./password-field";

/** Leaves nothing of this person's in the browser. */
async function leave(path: string, method: "POST" | "DELETE") {
  await request(path, { method });
  discardTexts();
  removeLocal(accountKey(""));
  goToSignIn({ signedOut: true });
}

/** Gives the notes and instructions one more try, and says whether all are saved. */
async function saveEverything() {
  const texts = openTexts().filter((text) => !isDraft(text));
  await Promise.all(texts.map((text) => text.save()));
  return !texts.some((text) => text.isBusy);
}

function ChangePassword({ onClose }: { onClose: () => void }) {
  const [currentPassword, setCurrent] = useState("");
  const [newPassword, setNew] = useState("");

  async function change() {
    await request("/api/auth/change-password", { method: "POST", body: { currentPassword, newPassword } });
    toast(t("settings.password.changed"));
  }

  return (
    <FormDialog
      title={t("settings.password.title")}
      submitLabel={t("settings.password.submit")}
      onSubmit={change}
      onClose={onClose}
    >
      <PasswordField label={t("settings.password.current")} value={currentPassword} onChange={setCurrent} />
      <PasswordField label={t("settings.password.new")} isNew value={newPassword} onChange={setNew} />
    </FormDialog>
  );
}

export function AccountSettings({ session: { user } }: SectionProps) {
  const [dialog, setDialog] = useState<"password" | "delete" | "unsaved" | null>(null);
  const signOutNow = () => leave("/api/auth/sign-out", "POST");
  const signOut = useMutation({
    mutationFn: async () => ((await saveEverything()) ? signOutNow() : setDialog("unsaved")),
  });
  const close = () => setDialog(null);

  return (
    <>
      <Section
        title={user?.name ?? ""}
        text={t(user?.admin ? "settings.account.signed_in_admin" : "settings.account.signed_in", {
          email: user?.email,
        })}
      >
        <div className="flex flex-wrap gap-2">
          <Button busy={signOut.isPending} onClick={() => signOut.mutate()}>
            {t("settings.account.sign_out")}
          </Button>
          <Button onClick={() => setDialog("password")}>{t("settings.password.button")}</Button>
        </div>
        {dialog === "password" && <ChangePassword onClose={close} />}
        {dialog === "unsaved" && (
          <ConfirmDialog
            title={t("settings.account.unsaved_title")}
            text={t("settings.account.unsaved_text")}
            confirmLabel={t("settings.account.sign_out_anyway")}
            onConfirm={signOutNow}
            onClose={close}
          />
        )}
      </Section>
      <ApiKeys />
      <Section title={t("settings.account.delete_title")} text={t("settings.account.delete_text")}>
        <Button variant="danger" className="self-start" onClick={() => setDialog("delete")}>
          {t("settings.account.delete")}
        </Button>
        {dialog === "delete" && (
          <ConfirmDialog
            title={t("settings.account.confirm_title")}
            text={t("settings.account.confirm_text")}
            confirmLabel={t("settings.account.confirm")}
            onConfirm={() => leave("/api/account", "DELETE")}
            onClose={close}
          />
        )}
      </Section>
    </>
  );
}
