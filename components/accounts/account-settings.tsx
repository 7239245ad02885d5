import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { forgetDrafts } from "@/lib/client/drafts";
import { goToSignIn } from "@/lib/client/go-to-sign-in";
import { request } from "@/lib/client/request";
import { toast } from "@/lib/client/toasts";
import { Section, type SectionProps } from "../settings/section";
import { Button } from "../ui/button";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { FormDialog } from "../ui/form-dialog";
import { ApiKeys } from "./api-keys";
import { PasswordField } from "./password-field";

/** The next person at this browser must not find the last one's drafts. */
async function leave(path: string, method: "POST" | "DELETE") {
  await request(path, { method });
  forgetDrafts();
  goToSignIn();
}

function ChangePassword({ onClose }: { onClose: () => void }) {
  const [currentPassword, setCurrent] = useState("");
  const [newPassword, setNew] = useState("");

  async function change() {
    await request("/api/auth/change-password", { method: "POST", body: { currentPassword, newPassword } });
    toast("Your password is changed, and you are signed out everywhere else.");
  }

  return (
    <FormDialog title="Change your password" submitLabel="Change" onSubmit={change} onClose={onClose}>
      <PasswordField label="Current password" value={currentPassword} onChange={setCurrent} />
      <PasswordField label="New password" isNew value={newPassword} onChange={setNew} />
    </FormDialog>
  );
}

export function AccountSettings({ session: { user } }: SectionProps) {
  const [dialog, setDialog] = useState<"password" | "delete" | null>(null);
  const signOut = useMutation({ mutationFn: () => leave("/api/auth/sign-out", "POST") });
  const close = () => setDialog(null);

  return (
    <>
      <Section title={user?.name ?? ""} text={`Signed in as ${user?.email}${user?.admin ? ", the admin" : ""}.`}>
        <div className="flex flex-wrap gap-2">
          <Button busy={signOut.isPending} onClick={() => signOut.mutate()}>
            Sign out
          </Button>
          <Button onClick={() => setDialog("password")}>Change password</Button>
        </div>
        {dialog === "password" && <ChangePassword onClose={close} />}
      </Section>
      <ApiKeys />
      <Section
        title="Delete your account"
        text="This erases your chats, notes, files and keys. Export them first if you want them."
      >
        <Button variant="danger" className="self-start" onClick={() => setDialog("delete")}>
          Delete account
        </Button>
        {dialog === "delete" && (
          <ConfirmDialog
            title="Delete your account?"
            text="Everything that you have stored here is erased. This cannot be undone."
            confirmLabel="Delete everything"
            onConfirm={() => leave("/api/account", "DELETE")}
            onClose={close}
          />
        )}
      </Section>
    </>
  );
}
