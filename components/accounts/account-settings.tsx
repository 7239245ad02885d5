import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { goToSignIn } from "@/lib/client/go-to-sign-in";
import { removeLocal } from "@/lib/client/local-storage";
import { accountKey } from "@/lib/client/page-account";
import { request } from "@/lib/client/request";
import { isDraft } from "@/lib/client/saving/drafts";
import { discardTexts, openTexts } from "@/lib/client/saving/open-texts";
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
    toast("Your password is changed, and you are signed out of other browsers. Your API keys still work.");
  }

  return (
    <FormDialog title="Change your password" submitLabel="Change" onSubmit={change} onClose={onClose}>
      <PasswordField label="Current password" value={currentPassword} onChange={setCurrent} />
      <PasswordField label="New password" isNew value={newPassword} onChange={setNew} />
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
      <Section title={user?.name ?? ""} text={`Signed in as ${user?.email}${user?.admin ? ", the admin" : ""}.`}>
        <div className="flex flex-wrap gap-2">
          <Button busy={signOut.isPending} onClick={() => signOut.mutate()}>
            Sign out
          </Button>
          <Button onClick={() => setDialog("password")}>Change password</Button>
        </div>
        {dialog === "password" && <ChangePassword onClose={close} />}
        {dialog === "unsaved" && (
          <ConfirmDialog
            title="Sign out without saving?"
            text="Changes to a note or to your instructions are not saved yet. Signing out removes them from this browser."
            confirmLabel="Sign out anyway"
            onConfirm={signOutNow}
            onClose={close}
          />
        )}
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
